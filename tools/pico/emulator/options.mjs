// Command-line options.

import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { parseInteger, parsePin } from './parse.mjs';
import { MODULES } from './spi_panel.mjs';

const USAGE = `usage: node run_board.mjs FIRMWARE DRIVE_DIR SCRIPT
  [--bootrom FILE] [--nvm FILE] [--image FILE] [--transcript FILE] [--last-shot FILE]
  [--dc 20] [--cs 17] [--panel ili9341] [--turn 0|90|180|270] [--seed 1]
  [--oled] [--nunchuk] [--touch] [--cache] [--plain]`;

const OPTIONS = {
  bootrom: { type: 'string' },
  nvm: { type: 'string' },
  image: { type: 'string' },
  transcript: { type: 'string' },
  'last-shot': { type: 'string' },
  dc: { type: 'string', default: '20' },
  cs: { type: 'string', default: '17' },
  panel: { type: 'string', default: 'ili9341' },
  turn: { type: 'string', default: '0' },
  seed: { type: 'string', default: '1' },
  oled: { type: 'boolean' },
  nunchuk: { type: 'boolean' },
  touch: { type: 'boolean' },
  cache: { type: 'boolean' },
  plain: { type: 'boolean' },
};

export function parseOptions(args) {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (positionals.length !== 3) throw new Error(USAGE);
  const [firmware, drive, script] = positionals;

  if (!Object.hasOwn(MODULES, values.panel)) {
    throw new Error(`--panel must be one of ${Object.keys(MODULES).join(', ')}`);
  }
  const turn = Number(values.turn);
  if (![0, 90, 180, 270].includes(turn)) throw new Error('--turn must be 0, 90, 180 or 270');
  if (values.cache && values.plain) throw new Error('--cache does not work with --plain');

  return {
    firmware,
    drive,
    script,
    bootrom: values.bootrom ?? join(dirname(firmware), 'bootrom.bin'),
    nvm: values.nvm,
    image: values.image,
    transcript: values.transcript,
    lastShot: values['last-shot'],
    panel: {
      module: MODULES[values.panel],
      dc: parsePin(values.dc),
      cs: parsePin(values.cs),
    },
    turn,
    seed: parseInteger(values.seed, 0xffffffff),
    oled: values.oled,
    nunchuk: values.nunchuk,
    touch: values.touch,
    core: { cache: values.cache, plain: values.plain },
  };
}

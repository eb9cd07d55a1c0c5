// Entry point: wires up the board, runs the script and sets the exit status.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Analog } from './analog.mjs';
import { Board } from './board.mjs';
import { Commands } from './commands.mjs';
import { buildDrive } from './drive.mjs';
import { readBootrom, readFirmware } from './firmware.mjs';
import { DRIVE, FIRMWARE, Flash, NVM } from './flash.mjs';
import { connectI2c } from './i2c_bus.mjs';
import { LAUNCHER, removeLauncher, withLauncher } from './launcher.mjs';
import { connectRingOscillator } from './noise.mjs';
import { Nunchuk } from './nunchuk.mjs';
import { Oled } from './oled.mjs';
import { parseOptions } from './options.mjs';
import { Pins } from './pins.mjs';
import { savePng } from './png.mjs';
import { runScript } from './script.mjs';
import { SerialConsole } from './serial_console.mjs';
import { connectSpi } from './spi_bus.mjs';
import { SpiPanel } from './spi_panel.mjs';
import { Stats } from './stats.mjs';
import { Touch } from './touch.mjs';

function assemble(options) {
  const board = new Board(readBootrom(options.bootrom), options.core);
  const stats = new Stats(board);
  const pins = new Pins(board);

  const flash = new Flash(board, stats);
  flash.load(FIRMWARE, readFirmware(options.firmware));
  const kept = options.image && existsSync(options.image) ? readFileSync(options.image) : null;
  flash.load(DRIVE, kept ?? buildDrive(options.drive, LAUNCHER, DRIVE.size));
  if (options.nvm && existsSync(options.nvm)) flash.load(NVM, readFileSync(options.nvm));

  const oled = options.oled ? new Oled() : null;
  const nunchuk = options.nunchuk ? new Nunchuk() : null;
  if (oled || nunchuk) connectI2c(board, pins, [oled, nunchuk].filter(Boolean));

  connectRingOscillator(board, options.seed);
  const analog = new Analog(board, options.seed);
  const panel = new SpiPanel(board, stats, options.panel);
  const touch = options.touch ? new Touch() : null;
  connectSpi(board, [panel, touch].filter(Boolean));
  const serial = new SerialConsole(board, options.transcript, () =>
    removeLauncher(flash.contents(DRIVE)),
  );
  return { board, stats, pins, flash, analog, panel, serial, oled, nunchuk, touch };
}

/** Returns what went wrong, as a list of messages. */
async function run(options) {
  const parts = assemble(options);
  const { board, flash, serial } = parts;
  const problems = [];
  try {
    await runScript(options.script, new Commands(parts, options.turn));
    if (board.powered) board.runUntil(() => flash.idle && serial.idle, 1000);
  } catch (error) {
    problems.push(error.message);
  }
  serial.flush();
  if (options.lastShot) savePng(options.lastShot, parts.oled ?? parts.panel, options.turn);
  if (options.nvm) writeFileSync(options.nvm, flash.contents(NVM));
  if (options.image) writeFileSync(options.image, withLauncher(flash.contents(DRIVE)));
  return [...serial.problems, ...problems];
}

let problems;
try {
  problems = await run(parseOptions(process.argv.slice(2)));
} catch (error) {
  problems = [error.message];
}
for (const problem of problems) console.error(`run_board: ${problem}`);
// The emulator can leave timers running, so exit outright once the output has drained.
process.stdout.write('', () => process.exit(problems.length ? 1 : 0));

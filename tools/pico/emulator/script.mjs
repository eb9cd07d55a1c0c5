// Reads a script and hands each line to the matching method of Commands.

import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { parseInteger, parseMs, parsePin, parseText } from './parse.mjs';

// Each command's pattern has one group per argument.
const SYNTAX = {
  wait: [/^(\S+)$/, 'MS'],
  until: [/^(.+?)(?:\s+(\d+))?$/, 'TEXT [TIMEOUT_MS]'],
  settle: [/^(\S+)?(?:\s+(\S+))?$/, '[QUIET_MS] [TIMEOUT_MS]'],
  rest: [/^(\S+)?(?:\s+(\S+))?$/, '[QUIET_MS] [TIMEOUT_MS]'],
  erase: [/^(\S+)?$/, '[TIMEOUT_MS]'],
  down: [/^(\S+)$/, 'PIN'],
  up: [/^(\S+)$/, 'PIN'],
  press: [/^(\S+)(?:\s+(\S+))?$/, 'PIN [MS]'],
  adc: [/^(\S+)\s+(\S+)$/, 'CHANNEL VALUE'],
  nunchuk: [/^(\S+)\s+(\S+)(?:\s+([cz]))?(?:\s+([cz]))?$/, 'X Y [c] [z]'],
  touch: [/^(\S+)\s+(\S+)$/, 'ALONG ACROSS'],
  lift: [/^$/, ''],
  send: [/^(.+)$/, 'TEXT'],
  shot: [/^(.+)$/, 'FILE'],
  stats: [/^(.+)?$/, '[LABEL]'],
  cut: [/^$/, ''],
};

// Arguments not listed here stay as they were written.
const CONVERTERS = {
  MS: parseMs,
  QUIET_MS: parseMs,
  TIMEOUT_MS: parseMs,
  PIN: parsePin,
  TEXT: parseText,
  CHANNEL: (word) => parseInteger(word, 3),
  VALUE: (word) => parseInteger(word, 65535),
  ALONG: (word) => parseInteger(word, 4095),
  ACROSS: (word) => parseInteger(word, 4095),
  X: (word) => parseInteger(word, 255),
  Y: (word) => parseInteger(word, 255),
};

/**
 * A file is checked whole before the slow boot. Standard input ("-") is run as it
 * arrives, so that another program can react to the output.
 */
export async function runScript(path, commands) {
  let lines;
  if (path === '-') {
    lines = createInterface({ input: process.stdin });
  } else {
    lines = readFileSync(path, 'utf8').split('\n');
    lines.forEach((line, index) => atLine(index + 1, () => parseLine(line)));
  }

  let number = 0;
  for await (const line of lines) {
    const step = atLine(++number, () => parseLine(line));
    if (!step) continue;
    atLine(number, () => commands[step.name](...step.args));
    if (step.name === 'cut') break;
  }
}

/** Returns { name, args }, or null for a blank line or a comment. */
function parseLine(line) {
  const [, name, rest] = /^(\S*)\s*(.*)$/.exec(line.trim());
  if (!name || name.startsWith('#')) return null;
  if (!Object.hasOwn(SYNTAX, name)) throw new Error(`unknown command "${name}"`);

  const [pattern, usage] = SYNTAX[name];
  const words = pattern.exec(rest)?.slice(1);
  if (!words) throw new Error(`usage: ${name} ${usage}`);
  const converters = (usage.match(/\w+/g) ?? []).map((kind) => CONVERTERS[kind] ?? String);
  return { name, args: words.map((word, index) => word && converters[index](word)) };
}

function atLine(number, action) {
  try {
    return action();
  } catch (error) {
    throw new Error(`script line ${number}: ${error.message}`, { cause: error });
  }
}

// What each script command does.

import { savePng } from './png.mjs';

const TIMEOUT_MS = 20000;
const QUIET_MS = 100;
const END_OF_LINE_MS = 5;
const PRESS_MS = 60; // Three of keypad's default scans.

export class Commands {
  #parts;
  #turn;
  #markMs = 0; // `settle` ignores pixels sent before this.

  constructor(parts, turn) {
    this.#parts = parts;
    this.#turn = turn;
  }

  wait(ms) {
    this.#parts.board.runFor(ms);
  }

  until(text, timeoutMs = TIMEOUT_MS) {
    const { board, serial } = this.#parts;
    if (!board.runUntil(() => serial.consume(text), timeoutMs)) {
      throw new Error(`${JSON.stringify(text)} did not appear within ${timeoutMs} ms`);
    }
    // Let the line be echoed before whatever the next command prints.
    board.runUntil(() => !serial.midLine, END_OF_LINE_MS);
  }

  settle(quietMs = QUIET_MS, timeoutMs = TIMEOUT_MS) {
    const { board, stats } = this.#parts;
    const startMs = board.ms;
    const hasDrawn = () => stats.lastPixelMs > this.#markMs;
    const isQuiet = () => board.ms - Math.max(startMs, stats.lastPixelMs) >= quietMs;
    if (!board.runUntil(() => hasDrawn() && isQuiet(), timeoutMs)) {
      throw new Error(`${hasDrawn() ? 'still drawing' : 'nothing drawn'} after ${timeoutMs} ms`);
    }
    this.#markMs = board.ms;
  }

  rest(quietMs = QUIET_MS, timeoutMs = TIMEOUT_MS) {
    const { board } = this.#parts;
    const startMs = board.ms;
    const isQuiet = () => board.ms - Math.max(startMs, board.lastBusyMs) >= quietMs;
    if (!board.runUntil(isQuiet, timeoutMs)) throw new Error(`still busy after ${timeoutMs} ms`);
  }

  erase(timeoutMs = TIMEOUT_MS) {
    const { board, flash } = this.#parts;
    const before = flash.erases;
    if (!board.runUntil(() => flash.erases > before, timeoutMs)) {
      throw new Error(`nothing was erased within ${timeoutMs} ms`);
    }
  }

  down(pin) {
    this.#parts.pins.setGrounded(pin, true);
  }

  up(pin) {
    this.#parts.pins.setGrounded(pin, false);
  }

  /** Rests after the release too, or two presses in a row would merge into one. */
  press(pin, ms = PRESS_MS) {
    this.down(pin);
    this.wait(ms);
    this.up(pin);
    this.wait(PRESS_MS);
  }

  adc(channel, value) {
    this.#parts.analog.levels[channel] = value;
  }

  nunchuk(x, y, ...buttons) {
    this.#optional('nunchuk').hold(x, y, buttons.includes('c'), buttons.includes('z'));
  }

  touch(along, across) {
    this.#optional('touch').press(along, across);
  }

  lift() {
    this.#optional('touch').lift();
  }

  send(text) {
    this.#parts.serial.send(text);
  }

  shot(path) {
    savePng(path, this.#parts.oled ?? this.#parts.panel, this.#turn);
  }

  stats(label = '') {
    const { board, stats } = this.#parts;
    console.log(JSON.stringify({ stats: label, ...stats.report() }));
    this.#markMs = board.ms;
  }

  cut() {
    this.#parts.board.powered = false;
  }

  #optional(name) {
    if (!this.#parts[name]) throw new Error(`this command needs the --${name} option`);
    return this.#parts[name];
  }
}

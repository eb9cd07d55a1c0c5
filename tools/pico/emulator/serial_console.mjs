// The USB serial console: echoes it line by line and watches for trouble.

import { appendFileSync } from 'node:fs';
import { USBCDC } from 'rp2040js';
import { LAUNCHER } from './launcher.mjs';

// Terminal control: window titles (CircuitPython's status bar), cursor moves, returns.
const CONTROL = /\x1b\][^\x1b]*\x1b\\|\x1b\[[\d;?]*[A-Za-z]|\r/g;
const UNFINISHED_CONTROL = /\x1b(\][^\x1b]*\x1b?|\[[\d;?]*)?$/;

const TROUBLE = [
  [/Traceback \(most recent call last\)/, 'Python printed a traceback'],
  [/(Running|You are) in safe mode/, 'the board is in safe mode'],
];

const IDLE_MS = 20;
const SEND_TIMEOUT_MS = 5000;

export class SerialConsole {
  problems = new Set();
  #board;
  #usb;
  #decoder = new TextDecoder();
  #heldBack = ''; // The start of a control sequence whose end has not arrived.
  #line = ''; // Not yet echoed.
  #unread = ''; // Not yet passed by `consume`.
  #launched = false;
  #lastOutputMs = -Infinity;

  /** A `transcript` is a file that gains every byte, control sequences and all. */
  constructor(board, transcript, onConnect) {
    this.#board = board;
    this.#usb = new USBCDC(board.chip.usbCtrl);
    this.#usb.onDeviceConnected = onConnect;
    this.#usb.onSerialData = (bytes) => {
      if (transcript) appendFileSync(transcript, bytes);
      this.#receive(bytes);
    };
  }

  get idle() {
    return this.#board.ms >= this.#lastOutputMs + IDLE_MS;
  }

  get midLine() {
    return this.#line !== '';
  }

  /** True if `text` has appeared since the previous match. The launcher's output never matches. */
  consume(text) {
    this.#launched ||= this.#skipPast(LAUNCHER.lastOutput);
    return this.#launched && this.#skipPast(text);
  }

  send(text) {
    for (const byte of Buffer.from(text)) {
      if (!this.#board.runUntil(() => !this.#usb.txFIFO.full, SEND_TIMEOUT_MS)) {
        throw new Error('the board is not reading its console');
      }
      this.#usb.sendSerialByte(byte);
    }
  }

  /** Echoes a last line that has no newline, such as a prompt. */
  flush() {
    if (this.#line) this.#echo(this.#line);
    this.#line = '';
  }

  #skipPast(text) {
    const index = this.#unread.indexOf(text);
    if (index >= 0) this.#unread = this.#unread.slice(index + text.length);
    return index >= 0;
  }

  #receive(bytes) {
    const raw = this.#heldBack + this.#decoder.decode(bytes, { stream: true });
    const cleaned = raw.replace(CONTROL, '');
    this.#heldBack = UNFINISHED_CONTROL.exec(cleaned)?.[0] ?? '';
    const text = cleaned.slice(0, cleaned.length - this.#heldBack.length);

    this.#lastOutputMs = this.#board.ms;
    this.#unread += text;
    const lines = (this.#line + text).split('\n');
    this.#line = lines.pop();
    for (const line of lines) this.#echo(line);
  }

  #echo(line) {
    console.log(line);
    for (const [pattern, problem] of TROUBLE) {
      if (pattern.test(line)) this.problems.add(problem);
    }
  }
}

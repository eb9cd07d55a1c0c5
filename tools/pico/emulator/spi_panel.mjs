// A colour panel on SPI0: turns the bytes on the wire into the picture on the glass.

import { GPIOPinState } from 'rp2040js';

const SWRESET = 0x01;
const SLPIN = 0x10;
const SLPOUT = 0x11;
const INVOFF = 0x20;
const INVON = 0x21;
const DISPOFF = 0x28;
const DISPON = 0x29;
const CASET = 0x2a;
const RASET = 0x2b;
const RAMWR = 0x2c;
const MADCTL = 0x36;

// MADCTL bits.
const MIRROR_Y = 0x80;
const MIRROR_X = 0x40;
const SWAP_AXES = 0x20;
const BGR = 0x08;

// The glass of each usual module: its size, the row of the chip's memory at its top, the MADCTL
// that gives an upright portrait picture in true colours, and whether that also takes INVON.
export const MODULES = {
  ili9341: { width: 240, height: 320, top: 0, upright: MIRROR_X | BGR, negative: false },
  st7735: { width: 128, height: 160, top: 0, upright: MIRROR_X | MIRROR_Y | BGR, negative: false },
  st7789: { width: 240, height: 240, top: 80, upright: MIRROR_X | MIRROR_Y, negative: true },
};

export class SpiPanel {
  #module;
  #stats;
  #dc;
  #memory; // RGB565, in the order seen on the glass.
  #command = null;
  #data = [];
  #madctl = 0;
  #columns = [0, 0];
  #rows = [0, 0];
  #column = 0;
  #row = 0;
  #awake = false;
  #on = false;
  #inverted = false;

  constructor(board, stats, { module, dc, cs }) {
    const { width, height } = module;
    this.#module = module;
    this.width = width;
    this.height = height;
    this.#stats = stats;
    this.#memory = new Uint16Array(width * height);
    this.#dc = board.chip.gpio[dc];
    this.cs = cs;
  }

  exchange(byte) {
    if (this.#dc.value === GPIOPinState.Low) this.#startCommand(byte);
    else this.#takeData(byte);
    return 0;
  }

  /** The colour showing at a point, as [red, green, blue]. */
  colorAt(x, y) {
    if (!this.#awake || !this.#on) return [0, 0, 0];
    const negation = this.#inverted === this.#module.negative ? 0 : 0xffff;
    const color = this.#memory[y * this.width + x] ^ negation;
    const widen = (shift, max) => Math.round((((color >> shift) & max) * 255) / max);
    return [widen(11, 31), widen(5, 63), widen(0, 31)];
  }

  #startCommand(command) {
    this.#command = command;
    this.#data.length = 0;
    if (command === SWRESET) this.#awake = this.#on = this.#inverted = false;
    else if (command === SLPIN || command === SLPOUT) this.#awake = command === SLPOUT;
    else if (command === DISPOFF || command === DISPON) this.#on = command === DISPON;
    else if (command === INVOFF || command === INVON) this.#inverted = command === INVON;
    else if (command === RAMWR) {
      this.#column = this.#columns[0];
      this.#row = this.#rows[0];
      this.#stats.countWindow();
    }
  }

  #takeData(byte) {
    const data = this.#data;
    const count = data.push(byte);
    const word = (index) => (data[index] << 8) | data[index + 1];
    if (this.#command === MADCTL && count === 1) this.#madctl = byte;
    else if (this.#command === CASET && count === 4) this.#columns = [word(0), word(2)];
    else if (this.#command === RASET && count === 4) this.#rows = [word(0), word(2)];
    else if (this.#command === RAMWR && count === 2) {
      this.#plot(word(0));
      this.#advance();
      this.#stats.countPixel();
      data.length = 0;
    }
  }

  #plot(color) {
    const mode = this.#madctl ^ this.#module.upright;
    let [x, y] = mode & SWAP_AXES ? [this.#row, this.#column] : [this.#column, this.#row];
    y -= this.#module.top;
    if (x >= this.width || y < 0 || y >= this.height) return;
    if (mode & MIRROR_X) x = this.width - 1 - x;
    if (mode & MIRROR_Y) y = this.height - 1 - y;
    this.#memory[y * this.width + x] = mode & BGR ? swapRedAndBlue(color) : color;
  }

  #advance() {
    if (++this.#column <= this.#columns[1]) return;
    this.#column = this.#columns[0];
    if (++this.#row > this.#rows[1]) this.#row = this.#rows[0];
  }
}

function swapRedAndBlue(color) {
  return (color >> 11) | (color & 0x07e0) | ((color & 0x1f) << 11);
}

// A 128x32 SSD1306 on I2C, in the horizontal addressing mode that displayio uses.

// Bits of the control byte that precedes commands and data.
const ONE_BYTE_ONLY = 0x80;
const IS_DATA = 0x40;

const SET_COLUMNS = 0x21;
const SET_PAGES = 0x22;
// Commands that switch something on, and the commands that undo them.
const SEGMENTS_REVERSED = 0xa1;
const INVERTED = 0xa7;
const DISPLAY_ON = 0xaf;
const ROWS_REVERSED = 0xc8;
const UNDOES = new Map([
  [0xa0, SEGMENTS_REVERSED],
  [0xa6, INVERTED],
  [0xae, DISPLAY_ON],
  [0xc0, ROWS_REVERSED],
]);

const TAKES_ONE_ARGUMENT = [0x20, 0x81, 0x8d, 0xa8, 0xad, 0xd3, 0xd5, 0xd9, 0xda, 0xdb];
const TAKES_TWO_ARGUMENTS = [SET_COLUMNS, SET_PAGES];

const ROWS_PER_PAGE = 8;
const PAGES = 8;

export class Oled {
  address = 0x3c;
  width = 128;
  height = 32;
  #memory = new Uint8Array(this.width * PAGES);
  #switches = new Set();
  #control = null;
  #command = [];
  #columns = [0, this.width - 1];
  #pages = [0, PAGES - 1];
  #column = 0;
  #page = 0;

  start() {
    this.#control = null;
  }

  write(byte) {
    if (this.#control === null) {
      this.#control = byte;
      return;
    }
    if (this.#control & IS_DATA) this.#store(byte);
    else this.#takeCommandByte(byte);
    if (this.#control & ONE_BYTE_ONLY) this.#control = null;
  }

  read() {
    return 0;
  }

  /** The usual modules are upright when both segments and rows are reversed. */
  colorAt(x, y) {
    const is = (state) => this.#switches.has(state);
    const column = is(SEGMENTS_REVERSED) ? x : this.width - 1 - x;
    const row = is(ROWS_REVERSED) ? y : this.height - 1 - y;
    const byte = this.#memory[Math.floor(row / ROWS_PER_PAGE) * this.width + column];
    const set = Boolean((byte >> row % ROWS_PER_PAGE) & 1);
    return is(DISPLAY_ON) && set !== is(INVERTED) ? [255, 255, 255] : [0, 0, 0];
  }

  #takeCommandByte(byte) {
    this.#command.push(byte);
    const [code, ...args] = this.#command;
    if (TAKES_ONE_ARGUMENT.includes(code) && args.length < 1) return;
    if (TAKES_TWO_ARGUMENTS.includes(code) && args.length < 2) return;
    this.#command = [];

    if (code === SET_COLUMNS) [this.#column] = this.#columns = args;
    else if (code === SET_PAGES) [this.#page] = this.#pages = args;
    else if (UNDOES.has(code)) this.#switches.delete(UNDOES.get(code));
    else this.#switches.add(code);
  }

  #store(byte) {
    this.#memory[this.#page * this.width + this.#column] = byte;
    if (++this.#column <= this.#columns[1]) return;
    this.#column = this.#columns[0];
    if (++this.#page > this.#pages[1]) this.#page = this.#pages[0];
  }
}

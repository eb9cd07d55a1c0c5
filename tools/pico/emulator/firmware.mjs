// Reads the firmware and the boot ROM, raw or in the forms that their makers publish.

import { readFileSync } from 'node:fs';
import { BOOTROM_BYTES, FLASH_ADDRESS } from './board.mjs';
import { FIRMWARE } from './flash.mjs';

const UF2_MAGIC = 'UF2\n';
const UF2_BLOCK_BYTES = 512;
const UF2_HEADER_BYTES = 32;
const ELF_MAGIC = '\x7fELF';
const ELF_LOADED_SEGMENT = 1;

/** The bytes that belong at the start of flash, from a .bin or a .uf2. */
export function readFirmware(path) {
  const file = readFileSync(path);
  return file.toString('latin1', 0, UF2_MAGIC.length) === UF2_MAGIC ? unpackUf2(file) : file;
}

/** The ROM's bytes, from a .bin or an .elf. */
export function readBootrom(path) {
  const file = readFileSync(path);
  return file.toString('latin1', 0, ELF_MAGIC.length) === ELF_MAGIC ? unpackElf(file) : file;
}

function unpackElf(file) {
  const image = Buffer.alloc(BOOTROM_BYTES);
  const table = file.readUInt32LE(28);
  const [entryBytes, entries] = [file.readUInt16LE(42), file.readUInt16LE(44)];
  for (let entry = table; entry < table + entries * entryBytes; entry += entryBytes) {
    const [kind, start, address, length] = [0, 4, 12, 16].map((at) =>
      file.readUInt32LE(entry + at),
    );
    if (kind === ELF_LOADED_SEGMENT && address < BOOTROM_BYTES) {
      file.copy(image, address, start, start + length);
    }
  }
  return image;
}

function unpackUf2(file) {
  const image = Buffer.alloc(FIRMWARE.size, 0xff);
  for (let start = 0; start < file.length; start += UF2_BLOCK_BYTES) {
    const offset = file.readUInt32LE(start + 12) - FLASH_ADDRESS;
    const length = file.readUInt32LE(start + 16);
    if (offset < 0 || offset + length > image.length) {
      throw new Error('this .uf2 does not fit the flash layout of a Raspberry Pi Pico');
    }
    const payload = start + UF2_HEADER_BYTES;
    file.copy(image, offset, payload, payload + length);
  }
  return image;
}

// The emulated RP2040 and the passing of emulated time.

import { ConsoleLogger, LogLevel, Simulator } from 'rp2040js';
import { FastCore } from './fast_core.mjs';

export const FLASH_ADDRESS = 0x10000000;
export const NANOS_PER_MS = 1e6;
export const BOOTROM_BYTES = 16 * 1024;

const POLL_NANOS = 0.1 * NANOS_PER_MS;
const BUSY_MS = 6; // A loop that only polls its inputs sleeps again sooner than this.

export class Board {
  powered = true;
  #stalledUntil = 0;
  #sleptAtMs = 0;
  #busyAtMs = 0;
  #fastCore;

  constructor(bootrom, { plain, cache }) {
    if (bootrom.length !== BOOTROM_BYTES) {
      throw new Error(`the boot ROM must be ${BOOTROM_BYTES} bytes, not ${bootrom.length}`);
    }
    const { rp2040: chip, clock } = new Simulator();
    this.chip = chip;
    this.clock = clock;

    chip.logger = new ConsoleLogger(LogLevel.Error);
    chip.loadBootrom(new Uint32Array(Uint8Array.from(bootrom).buffer));
    chip.core.PC = FLASH_ADDRESS; // Skip the ROM's search for a program.

    this.#fastCore = plain ? null : new FastCore(chip, cache);

    // BOOTSEL grounds the flash chip select; left low, it would ask for safe mode.
    const bootsel = chip.qspi[1];
    bootsel.padValue |= 0x40; // Input enable.
    bootsel.setInputValue(true);

    // Every reboot goes through the watchdog, including a crash into safe mode.
    chip.findPeripheral(0x40058000).onWatchdogTrigger = () => {
      throw new Error('the board reset (a crash into safe mode, the watchdog or a reset call)');
    };
  }

  /** Emulated milliseconds since power-on. */
  get ms() {
    return this.clock.nanos / NANOS_PER_MS;
  }

  /** When the processor last had real work, which is now if it still has. */
  get lastBusyMs() {
    return this.ms - this.#sleptAtMs >= BUSY_MS ? this.ms : this.#busyAtMs;
  }

  /** Stops the processor for `ms` while the clock and peripherals carry on. */
  stall(ms) {
    this.#stalledUntil = this.clock.nanos + ms * NANOS_PER_MS;
  }

  runFor(ms) {
    this.#runTo(this.clock.nanos + ms * NANOS_PER_MS);
  }

  /** Runs until `isDone()`, and returns false if `timeoutMs` passes first. */
  runUntil(isDone, timeoutMs) {
    const deadline = this.ms + timeoutMs;
    while (!isDone()) {
      if (this.ms >= deadline) return false;
      this.#runTo(this.clock.nanos + POLL_NANOS);
    }
    return true;
  }

  /** Runs until the next alarm or `end`, or through the next instruction that needs the chip. */
  #execute(end) {
    const { chip, clock } = this;
    const cycleNanos = 1e9 / chip.clkSys;
    if (this.#fastCore) {
      const until = Math.min(end, clock.nextAlarm?.nanos ?? Infinity, clock.nanos + NANOS_PER_MS);
      const budget = Math.max(1, Math.ceil((until - clock.nanos) / cycleNanos));
      const cycles = this.#fastCore.run(budget, clock.nanos, cycleNanos);
      if (cycles) clock.tick(cycles * cycleNanos);
      if (cycles >= budget) return;
    }
    clock.tick(chip.core.executeInstruction() * cycleNanos);
  }

  #runTo(end) {
    const { chip, clock } = this;
    const { core } = chip;
    while (clock.nanos < end) {
      if (clock.nanos < this.#stalledUntil) {
        clock.tick(Math.min(this.#stalledUntil, end) - clock.nanos);
      } else if (!core.waiting) {
        this.#execute(end);
      } else if (core.pendingInterrupts & core.enabledInterrupts) {
        // rp2040js sleeps through an interrupt that was already pending; the chip does not.
        core.waiting = false;
      } else {
        this.#busyAtMs = this.lastBusyMs;
        clock.tick(
          Math.min(clock.nextAlarm ? clock.nanosToNextAlarm : Infinity, end - clock.nanos),
        );
        this.#sleptAtMs = this.ms;
      }
    }
  }
}

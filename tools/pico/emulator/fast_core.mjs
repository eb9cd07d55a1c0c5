// Builds and drives core.c, which runs the common instructions much faster than rp2040js.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import headers from 'node-api-headers';

const SOURCE = fileURLToPath(new URL('core.c', import.meta.url));
const BUILT = fileURLToPath(new URL('../node_modules/.cache', import.meta.url));
const [FLAGS, MISS_CYCLES, DIVIDER] = [0, 1, 2];
const DIVIDER_FIELDS = ['divDividend', 'divDivisor', 'divQuotient', 'divRemainder', 'divCSR'];

// A line of eight bytes takes 28 flash clocks (address 6, mode 2, wait 4, data 16), and
// CircuitPython's second boot stage runs the flash at a quarter of the system clock.
const CYCLES_PER_MISS = 28 * 4;

export class FastCore {
  #core;
  #addon = createRequire(import.meta.url)(build());
  #shared = new Uint32Array(DIVIDER + DIVIDER_FIELDS.length);
  #moment = new Float64Array(2);

  constructor({ core, sio, bootrom, sram, flash }, chargeCacheMisses) {
    this.#core = core;
    this.#shared[MISS_CYCLES] = chargeCacheMisses ? CYCLES_PER_MISS : 0;
    this.#addon.attach(core.registers, this.#shared, this.#moment, bootrom, sram, flash);

    // Both cores must see one divider.
    DIVIDER_FIELDS.forEach((field, index) =>
      Object.defineProperty(sio, field, {
        get: () => this.#shared[DIVIDER + index],
        set: (value) => {
          this.#shared[DIVIDER + index] = value;
        },
      }),
    );
  }

  /** Runs for up to `budget` cycles, and returns how many passed. */
  run(budget, nanos, cycleNanos) {
    const core = this.#core;
    if (core.interruptsUpdated) return 0;
    this.#moment[0] = nanos;
    this.#moment[1] = cycleNanos;
    this.#shared[FLAGS] = core.APSR;
    const cycles = this.#addon.run(budget);
    core.APSR = this.#shared[FLAGS];
    core.cycles += cycles;
    return cycles;
  }
}

/** The addon's path. It is compiled once for each version of the source. */
function build() {
  const version = createHash('sha256').update(readFileSync(SOURCE)).digest('hex').slice(0, 16);
  const addon = join(BUILT, `core-${version}.node`);
  if (!existsSync(addon)) {
    mkdirSync(BUILT, { recursive: true });
    const draft = `${addon}.${process.pid}`;
    const flags = ['-O2', '-shared', '-fPIC', '-I', headers.include_dir];
    // Node supplies its functions as it loads the addon, which Apple's linker must be told.
    if (process.platform === 'darwin') flags.push('-undefined', 'dynamic_lookup');
    execFileSync('cc', [...flags, '-o', draft, SOURCE]);
    renameSync(draft, addon);
  }
  return addon;
}

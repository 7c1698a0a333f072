// The host of the compiled units, as solving/kernel/units.py is under Python. They all share one memory.

import contract from "./built/contract.json" with { type: "json" };
import { ADDRESS, recordAt, sizeOf } from "./records.js";

/** @import { Compiled, RecordName } from "./records.js" */
/** @typedef {keyof typeof contract.units} UnitName */

const PAGE = 2 ** 16;
const MOST_BYTES = 250e6;

export class Units {
  #memory = new WebAssembly.Memory({
    initial: contract.firstFreeByte / PAGE,
    maximum: Math.floor(MOST_BYTES / PAGE),
  });
  /** Memory is lent and given back like a stack. */
  #firstFree = contract.firstFreeByte;
  /** @type {Map<number, (address: number) => number>} */
  #entries = new Map();

  get bytesUsed() {
    return this.#memory.buffer.byteLength;
  }

  /**
   * @param {UnitName} name
   * @param {WebAssembly.Module} module
   */
  async add(name, module) {
    /** @type {(service: (first: number, second: number) => number | void) => Function} */
    const offer = (service) => (/** @type {bigint} */ first, /** @type {bigint} */ second) =>
      BigInt(service(Number(first), Number(second)) ?? 1);
    const env = {
      memory: this.#memory,
      exp: Math.exp,
      log: Math.log,
      woodwave_allocate: offer((size) => this.#allocate(size)),
      woodwave_release: offer((address) => void (this.#firstFree = address)),
      woodwave_call: offer((number, address) => this.#call(number, address)),
    };
    const { exports } = await WebAssembly.instantiate(module, { env });
    this.#entries.set(contract.units[name], /** @type {(address: number) => number} */ (exports.run));
  }

  /**
   * A cleared record. It lasts for good, unless it is made inside `briefly`.
   * @param {RecordName} name
   * @returns {Compiled}
   */
  newRecord(name) {
    const address = this.#allocate(sizeOf(name));
    new Uint8Array(this.#memory.buffer, address, sizeOf(name)).fill(0);
    return recordAt(name, this.#memory, address);
  }

  /**
   * Gives back a record, and all that were made after it.
   * @param {Compiled} record
   */
  releaseFrom(record) {
    this.#firstFree = record[ADDRESS];
  }

  /**
   * Runs a unit, which leaves its answer in the record.
   * @param {UnitName} name
   * @param {Compiled} record
   */
  run(name, record) {
    this.#call(contract.units[name], record[ADDRESS]);
  }

  /**
   * Gives back whatever memory the work takes.
   * @template T
   * @param {() => T} work
   */
  briefly(work) {
    const before = this.#firstFree;
    try {
      return work();
    } finally {
      this.#firstFree = before;
    }
  }

  /** @type {(number: number, address: number) => void} */
  #call = (number, address) => {
    const status = this.briefly(() => this.#entries.get(number)?.(address));
    // Numba's status is 0 or less if the function returned, and more if it raised an exception.
    if (status === undefined || status > 0) throw new Error(`The compiled unit ${number} failed.`);
  };

  /** @param {number} size */
  #allocate(size) {
    const start = this.#firstFree;
    const end = start + Math.ceil(size / contract.alignment) * contract.alignment;
    // eslint-disable-next-line no-restricted-syntax -- This is WebAssembly's `grow`, which is old.
    if (end > this.bytesUsed) this.#memory.grow(Math.ceil((end - this.bytesUsed) / PAGE));
    this.#firstFree = end;
    return start;
  }
}

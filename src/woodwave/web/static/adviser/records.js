// The compiled code's records, read and written by the names that they have in Python.

import contract from "./built/contract.json" with { type: "json" };

/**
 * A record has its fields as properties. An array of numbers is a typed array, which must not be kept,
 * since it goes blank when the memory grows. A record or an array can be assigned as a whole.
 * @typedef {any} Compiled
 */
/** @typedef {keyof typeof contract.records} RecordName */
/** @typedef {{size: number, fields?: Record<string, number[]>, item?: number, number?: string}} Type */

const TYPES = /** @type {Type[]} */ (/** @type {unknown} */ (contract.types));
/** @type {Record<string, any>} */
const ARRAYS = {
  bool: Uint8Array,
  uint8: Uint8Array,
  int8: Int8Array,
  int16: Int16Array,
  int32: Int32Array,
  int64: BigInt64Array,
  float32: Float32Array,
  float64: Float64Array,
};

/** The key under which a record gives its place in the memory. */
export const ADDRESS = Symbol("address");
/** The key under which it gives a copy of its bytes. */
export const BYTES = Symbol("bytes");

/** @param {RecordName} name */
export function sizeOf(name) {
  return TYPES[contract.records[name]].size;
}

/** @type {(name: RecordName, memory: {buffer: ArrayBuffer}, address?: number) => Compiled} */
export function recordAt(name, memory, address = 0) {
  return read(TYPES[contract.records[name]], memory, address);
}

/** @type {(type: Type, memory: {buffer: ArrayBuffer}, address: number) => Compiled} */
function read(type, memory, address) {
  const numbers = numbersIn(type, memory, address);
  if (numbers) return type.number ? Number(numbers[0]) : numbers;
  return new Proxy(type, {
    get(_, key) {
      if (key === ADDRESS) return address;
      if (key === BYTES) return new Uint8Array(memory.buffer, address, type.size).slice();
      const [offset, part] = partOf(type, String(key));
      return read(part, memory, address + offset);
    },
    set(_, key, value) {
      const [offset, part] = partOf(type, String(key));
      write(part, memory, address + offset, value);
      return true;
    },
  });
}

/** @type {(type: Type, memory: {buffer: ArrayBuffer}, address: number, value: any) => void} */
function write(type, memory, address, value) {
  const numbers = numbersIn(type, memory, address);
  if (numbers) {
    const values = type.number ? [value] : value;
    numbers.set(numbers instanceof BigInt64Array ? Array.from(values, BigInt) : values);
  } else if (value instanceof Uint8Array || value[ADDRESS] !== undefined) {
    new Uint8Array(memory.buffer, address, type.size).set(value[BYTES] ?? value);
  } else {
    Object.assign(read(type, memory, address), value);
  }
}

/** @type {(type: Type, memory: {buffer: ArrayBuffer}, address: number) => any} */
function numbersIn(type, memory, address) {
  const { number, size } = type.item === undefined ? type : TYPES[type.item];
  return number && new ARRAYS[number](memory.buffer, address, type.size / size);
}

/** @type {(type: Type, key: string) => [number, Type]} */
function partOf({ fields, item, size }, key) {
  if (fields?.[key]) return [fields[key][0], TYPES[fields[key][1]]];
  const offset = item === undefined ? NaN : Number(key) * TYPES[item].size;
  if (item !== undefined && offset >= 0 && offset < size) return [offset, TYPES[item]];
  throw new RangeError(`The compiled record has no part ${key}.`);
}

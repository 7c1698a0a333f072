// Fetches and compiles what one game's hints need.

import { timeLimit } from "../lib/http.js";

/** @typedef {Record<string, WebAssembly.Module | ArrayBuffer>} Files */

/** Long enough for the largest game's files on a very slow line. */
const PATIENCE_MS = 60_000;

const TROUBLES = {
  unreachable: "The coach and the solver have not reached this device yet, and need a connection to do so.",
  unsupported: "This browser cannot run the coach or the solver. They need WebAssembly with SIMD.",
  failed: "The coach and the solver had to stop, perhaps for lack of memory. You can ask again.",
};

/** Why there is no answer. Its message is for the player. */
export class AdviserTrouble extends Error {
  /** @param {keyof typeof TROUBLES} kind */
  constructor(kind) {
    super(TROUBLES[kind]);
    this.kind = kind;
  }
}

/**
 * @param {Record<string, string>} addresses By name.
 * @returns {Promise<Files>}
 */
export async function loadFiles(addresses) {
  if (!globalThis.WebAssembly) throw new AdviserTrouble("unsupported");
  const files = Object.entries(addresses).map(async ([name, address]) => {
    const bytes = await download(address);
    return [name, address.endsWith(".wasm") ? await compile(bytes) : bytes];
  });
  return Object.fromEntries(await Promise.all(files));
}

/** @param {string} address */
async function download(address) {
  const bytes = await fetch(address, { signal: timeLimit(PATIENCE_MS) })
    // A hotel's login page answers anything.
    .then((reply) => (reply.ok && !reply.headers.get("Content-Type")?.includes("html") ? reply : null))
    .then((reply) => reply?.arrayBuffer())
    .catch(() => null);
  if (!bytes) throw new AdviserTrouble("unreachable");
  return bytes;
}

/** @param {ArrayBuffer} bytes */
function compile(bytes) {
  return WebAssembly.compile(bytes).catch((error) => {
    throw new AdviserTrouble(error instanceof WebAssembly.CompileError ? "unsupported" : "failed");
  });
}

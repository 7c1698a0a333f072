// Fetches and compiles what one game's hints need.

import catalogue from "../../../sentences.json" with { type: "json" };
import { timeLimit } from "../lib/http.js";
import { speaker } from "../rules/sentences.js";

/** @typedef {Record<string, WebAssembly.Module | ArrayBuffer>} Files */

const say = speaker(catalogue.troubles);

/** Long enough for the largest game's files on a very slow line. */
const PATIENCE_MS = 60_000;

/** Why there is no answer. Its message is for the player. */
export class AdviserTrouble extends Error {
  /** @param {"unreachable" | "unsupported" | "failed"} kind */
  constructor(kind) {
    super(say(kind));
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

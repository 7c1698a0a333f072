// Gets each command into the browser's database, however fast they come and however soon the page closes.

import { uuid } from "../lib/http.js";
import { write } from "./local-store.js";

/** @import { Batch, LocalGame } from "./types.js" */

/** @typedef {{batches: Batch[], games: LocalGame[]}} Records */

const RESCUED = "woodwave.rescued.";

export class Writer {
  /** @type {Map<string, Batch>} */
  #batches = new Map();
  /** @type {Map<string, LocalGame>} */
  #games = new Map();
  #writing = Promise.resolve();
  #isWaiting = false;
  #rescueKey = RESCUED + uuid();
  #onWritten;

  /** @param {(isStored: boolean) => void} onWritten */
  constructor(onWritten) {
    this.#onWritten = onWritten;
    // A transaction dies with its page, and localStorage is the one store that can be written at once.
    window.addEventListener("pagehide", () => this.#rescue());
    document.addEventListener("visibilitychange", () => document.hidden && this.#rescue());
  }

  /**
   * One transaction runs at a time, and the next takes all that has come since.
   * @param {Batch} batch
   * @param {LocalGame | null} game
   */
  put(batch, game) {
    this.#batches.set(batch.key, batch);
    if (game) this.#games.set(game.id, game);
    if (document.hidden) this.#rescue();
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    this.#writing = this.#writing.then(() => this.#write());
  }

  /** @param {(record: Batch | LocalGame) => boolean} isUnwanted Then waits for the transaction in hand. */
  withdraw(isUnwanted) {
    for (const records of [this.#batches, this.#games]) {
      for (const [key, record] of records) if (isUnwanted(record)) records.delete(key);
    }
    return this.#writing;
  }

  async #write() {
    this.#isWaiting = false;
    const records = this.#unwritten();
    const isStored = await store(records);
    // What failed stays, for the next write to try again.
    if (isStored) void this.withdraw((record) => [...records.batches, ...records.games].includes(record));
    if (isStored && this.#batches.size === 0) attempt(() => localStorage.removeItem(this.#rescueKey));
    this.#onWritten(isStored);
  }

  #rescue() {
    if (this.#batches.size > 0)
      attempt(() => localStorage.setItem(this.#rescueKey, JSON.stringify(this.#unwritten())));
  }

  /** @returns {Records} */
  #unwritten() {
    return { batches: [...this.#batches.values()], games: [...this.#games.values()] };
  }
}

/** Moves into the database whatever a closing page had no time to write there. */
export async function takeInRescued() {
  for (const [key, records] of storedUnder(RESCUED)) {
    if (!records?.batches || (await store(records))) localStorage.removeItem(key);
  }
}

/**
 * @param {string} prefix
 * @returns {[string, any][]} The entries of localStorage whose names begin so, with null for a damaged one.
 */
export function storedUnder(prefix) {
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(prefix))
    .map((key) => [key, attempt(() => JSON.parse(localStorage.getItem(key) ?? ""))]);
}

/** @param {Records} records */
export function store(records) {
  return write(({ batches, games }) => {
    for (const batch of records.batches) batches.put(batch);
    for (const game of records.games) games.put(game);
  });
}

/**
 * @template T
 * @param {() => T} work It may fail where storage is off or full.
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

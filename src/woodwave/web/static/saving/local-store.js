// The browser's own database. Storage may be off, full or erased at any moment, so nothing here throws.

/** @import { Batch, LocalGame } from "./types.js" */

/** @typedef {{batches: IDBObjectStore, games: IDBObjectStore}} Stores */

const NAME = "woodwave";
/** Safari has been known never to answer. */
const PATIENCE_MS = 2000;
/** One can wait for ever behind that of a frozen page, and sending would wait with it. */
const LONGEST_TRANSACTION_MS = 8000;

/** @type {Promise<IDBDatabase> | null} */
let opening = null;
let isAway = false;
/** @type {Set<IDBTransaction>} */
const running = new Set();

// WebKit freezes a page that is left, with its transactions, and those of the next page wait behind them.
globalThis.addEventListener?.("pagehide", () => {
  isAway = true;
  for (const transaction of running) {
    try {
      transaction.abort();
    } catch {
      // It is already committing.
    }
  }
});
globalThis.addEventListener?.("pageshow", () => (isAway = false));

/** @returns {Promise<Batch[]>} */
export function storedBatches() {
  return readAll("batches");
}

/** @returns {Promise<LocalGame[]>} */
export function storedGames() {
  return readAll("games");
}

/**
 * Makes changes in one transaction.
 * @param {(stores: Stores) => void} change
 * @returns {Promise<boolean>} Whether they were stored.
 */
export function write(change) {
  return transact("readwrite", change);
}

/**
 * Replaces a record with what the function makes of it, or deletes it if that is nothing.
 * @param {IDBObjectStore} store
 * @param {string} key
 * @param {(record: any) => object | null | undefined} change It gets undefined for a missing one.
 */
export function update(store, key, change) {
  const request = store.get(key);
  request.onsuccess = () => {
    try {
      const changed = change(request.result);
      if (changed) store.put(changed);
      else store.delete(key);
    } catch {
      store.transaction.abort();
    }
  };
}

/** @param {keyof Stores} name */
async function readAll(name) {
  /** @type {IDBRequest<any[]>[]} */
  const requests = [];
  const isRead = await transact("readonly", (stores) => requests.push(stores[name].getAll()));
  return isRead ? requests[0].result : [];
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => unknown} work
 * @returns {Promise<boolean>}
 */
async function transact(mode, work) {
  try {
    const database = await (opening ??= open());
    if (isAway) return false;
    const transaction = database.transaction(["batches", "games"], mode);
    running.add(transaction);
    for (const end of ["complete", "abort"])
      transaction.addEventListener(end, () => running.delete(transaction));
    work({ batches: transaction.objectStore("batches"), games: transaction.objectStore("games") });
    return await new Promise((resolve) => {
      setTimeout(resolve, LONGEST_TRANSACTION_MS, false);
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
  } catch {
    opening = null;
    return false;
  }
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS);
    const request = indexedDB.open(NAME, 1);
    request.onerror = () => reject(request.error);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("batches", { keyPath: "key" });
      request.result.createObjectStore("games", { keyPath: "id" });
    };
    request.onsuccess = () => {
      const database = request.result;
      // It is being erased, or a later release wants to change it.
      database.onclose = database.onversionchange = () => {
        database.close();
        opening = null;
      };
      resolve(database);
    };
  });
}

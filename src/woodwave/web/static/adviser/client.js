// Puts requests to the worker, one at a time. A search cannot be told to stop, so its worker is ended and replaced.

import { AdviserTrouble, loadFiles } from "./loading.js";

/** @import { Files } from "./loading.js" */

/**
 * @typedef {object} Addresses What a page carries.
 * @property {string} slug
 * @property {string} worker
 * @property {Record<string, string>} files By name.
 *
 * @typedef {object} Job
 * @property {unknown} request
 * @property {AbortSignal | undefined} signal
 * @property {boolean} isLive
 * @property {(answer: any) => void} resolve
 * @property {(trouble: unknown) => void} reject
 */

/** Most answers come sooner than this, and so cost no new worker. */
const GRACE_MS = 100;

export class AdviserClient {
  #announceStart = () => {};
  /** @type {Promise<void>} Settles once a worker has started, however many tries that takes. */
  firstStart = new Promise((resolve) => (this.#announceStart = resolve));
  /** @type {Files | null} */
  #files = null;
  /** @type {Promise<void> | null} It stays for as long as its worker does. */
  #starting = null;
  /** @type {Worker | null} One that has started. */
  #worker = null;
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | null} */
  #running = null;
  /** @type {number | null} */
  #grace = null;
  /** @type {unknown} The winning lines found so far. They outlast the worker, so that hints keep to one line. */
  #known = null;
  #lineIsFree;

  /**
   * @param {Addresses} addresses
   * @param {Promise<unknown>} lineIsFree Until then, only the player's own question starts a download.
   */
  constructor(addresses, lineIsFree) {
    this.addresses = addresses;
    this.#lineIsFree = lineIsFree;
  }

  /** Starts a worker, unless there is one. Rejects with an `AdviserTrouble`, and the next call tries afresh. */
  prepare() {
    return (this.#starting ??= this.#start().catch((error) => {
      this.#starting = null;
      throw error instanceof AdviserTrouble ? error : new AdviserTrouble("failed");
    }));
  }

  /**
   * Rejects with an `AdviserTrouble`.
   * @param {unknown} request
   * @param {{signal?: AbortSignal, isLive?: boolean}} [options] A live one gives way to those that a player asks.
   * @returns {Promise<any>} Null if the request was withdrawn.
   */
  async ask(request, { signal, isLive = false } = {}) {
    if (isLive) await this.#lineIsFree;
    if (signal?.aborted) return null;
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => {
        resolve(null);
        this.#dispatch();
      });
      this.#waiting.push({ request, signal, isLive, resolve, reject });
      this.#dispatch();
    });
  }

  async #start() {
    const { slug, worker: address, files } = this.addresses;
    // The worker's script and the files come side by side.
    const worker = new Worker(address, { type: "module" });
    const started = nextReply(worker);
    const loaded = (async () =>
      worker.postMessage({ slug, files: (this.#files ??= await loadFiles(files)) }))();
    try {
      await Promise.all([started, loaded]);
    } catch (error) {
      worker.terminate();
      throw error;
    }
    this.#worker = worker;
    this.#announceStart();
  }

  #dispatch() {
    this.#waiting = this.#waiting.filter(isWanted).sort((a, b) => Number(a.isLive) - Number(b.isLive));
    const [next] = this.#waiting;
    if (this.#running) {
      const mustGiveWay = !isWanted(this.#running) || (this.#running.isLive && next?.isLive === false);
      if (mustGiveWay) this.#grace ??= setTimeout(() => this.#stop(), GRACE_MS);
    } else if (next && this.#worker) {
      this.#run(this.#worker, next);
    } else if (next) {
      this.prepare().then(
        () => this.#dispatch(),
        (trouble) => this.#waiting.splice(0).forEach(({ reject }) => reject(trouble)),
      );
    }
  }

  /**
   * @param {Worker} worker
   * @param {Job} job
   */
  #run(worker, job) {
    this.#waiting.shift();
    this.#running = job;
    nextReply(worker).then(
      ({ answer, known }) => {
        if (worker !== this.#worker) return;
        this.#known = known;
        job.resolve(answer);
        this.#goOn();
      },
      (trouble) => {
        if (worker !== this.#worker) return;
        job.reject(trouble);
        this.#discardWorker();
        this.#goOn();
      },
    );
    worker.postMessage({ request: job.request, known: this.#known });
  }

  /** Ends the search. If its answer is still wanted, it is begun again later. */
  #stop() {
    if (this.#running) this.#waiting.unshift(this.#running);
    this.#discardWorker();
    // Now, so that the next question need not wait for it. That question also reports any trouble.
    this.prepare().catch(() => null);
    this.#goOn();
  }

  #discardWorker() {
    this.#worker?.terminate();
    this.#worker = this.#starting = null;
  }

  #goOn() {
    clearTimeout(this.#grace ?? undefined);
    this.#running = this.#grace = null;
    this.#dispatch();
  }
}

/** @param {Job} job */
function isWanted({ signal }) {
  return !signal?.aborted;
}

/**
 * @param {Worker} worker
 * @returns {Promise<{answer: unknown, known: unknown}>}
 */
function nextReply(worker) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.hasFailed ? reject(new AdviserTrouble("failed")) : resolve(data));
    // Only an error in a script that did arrive has a message.
    worker.onerror = ({ message }) => reject(new AdviserTrouble(message ? "failed" : "unreachable"));
  });
}

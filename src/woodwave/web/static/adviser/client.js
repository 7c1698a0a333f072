// Puts requests to the worker, one at a time. A search cannot be told to stop, so its worker is ended and replaced.

import { AdviserTrouble, loadFiles } from "./loading.js";

/** @import { Files } from "./loading.js" */

/**
 * @typedef {object} Addresses What a page carries.
 * @property {string} slug
 * @property {string} worker
 * @property {Record<string, string>} files By name.
 *
 * @typedef {keyof typeof RANKS} Asker
 *
 * @typedef {object} Job
 * @property {unknown} request
 * @property {AbortSignal | undefined} signal
 * @property {number} rank
 * @property {(answer: any) => void} resolve
 * @property {(trouble: unknown) => void} reject
 */

/** Most answers come sooner than this, and so cost no new worker. */
const GRACE_MS = 100;
/** Chromium lets an ended worker's WebAssembly run on for this long. */
const LINGERING_MS = 2000;
/** A long search that nobody asked for is begun only for a position that has stood this long. */
const LULL_MS = 600;
/** The lowest goes first, and interrupts any other. The live ones are what the table asks by itself. */
const RANKS = { player: 0, "live-coach": 1, "live-verdict": 2, comparison: 3 };

export class AdviserClient {
  /** @type {(trouble: AdviserTrouble) => void} Told once when live questions begin to fail. */
  onLiveTrouble = () => {};
  #isTroubleTold = false;
  /** @type {Set<Job>} Those whose ended workers may still be using a core. */
  #lingering = new Set();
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
   * @param {{signal?: AbortSignal, asker?: Asker}} [options]
   * @returns {Promise<any>} Null if the request was withdrawn.
   */
  async ask(request, { signal, asker = "player" } = {}) {
    if (asker !== "player") await this.#lineIsFree;
    if (RANKS[asker] >= RANKS["live-verdict"]) await new Promise((done) => setTimeout(done, LULL_MS));
    if (signal?.aborted) return null;
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => {
        resolve(null);
        this.#dispatch();
      });
      this.#waiting.push({ request, signal, rank: RANKS[asker], resolve, reject });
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
    this.#waiting = this.#waiting.filter(isWanted).sort((a, b) => a.rank - b.rank);
    // Or the searches that the table starts by itself would pile up behind a quick player.
    const lingering = [...this.#lingering];
    const next = this.#waiting.find(
      ({ rank }) => rank === RANKS.player || lingering.every((ended) => rank < ended.rank),
    );
    if (this.#running) {
      const mustGiveWay = !isWanted(this.#running) || (next && next.rank < this.#running.rank);
      if (mustGiveWay) this.#grace ??= setTimeout(() => this.#stop(), GRACE_MS);
    } else if (next && this.#worker) {
      this.#run(this.#worker, next);
    } else if (next) {
      this.prepare().then(
        () => this.#dispatch(),
        (trouble) => this.#waiting.splice(0).forEach((job) => this.#fail(job, trouble)),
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
        this.#isTroubleTold = false;
        job.resolve(answer);
        this.#goOn();
      },
      (trouble) => {
        if (worker !== this.#worker) return;
        this.#fail(job, trouble);
        this.#discardWorker();
        this.#goOn();
      },
    );
    worker.postMessage({ request: job.request, known: this.#known });
  }

  /** Ends the search. If its answer is still wanted, it is begun again later. */
  #stop() {
    const job = /** @type {Job} */ (this.#running);
    this.#waiting.unshift(job);
    this.#lingering.add(job);
    setTimeout(() => {
      this.#lingering.delete(job);
      this.#dispatch();
    }, LINGERING_MS);
    this.#discardWorker();
    // Now, so that the next question need not wait for it. That question also reports any trouble.
    this.prepare().catch(() => null);
    this.#goOn();
  }

  /**
   * @param {Job} job
   * @param {AdviserTrouble} trouble
   */
  #fail(job, trouble) {
    job.reject(trouble);
    if (!isWanted(job) || job.rank === RANKS.comparison) return;
    if (job.rank !== RANKS.player && !this.#isTroubleTold) this.onLiveTrouble(trouble);
    this.#isTroubleTold = true;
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

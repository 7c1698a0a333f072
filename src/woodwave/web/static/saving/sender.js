// Sends the log to the server in batches, and keeps trying. Sending one twice, even from two tabs, is harmless.

import { Rejection, requestAs, timeLimit } from "../lib/http.js";
import { forget, forgetChoicesAndPages } from "./forgetting.js";
import { EARLIER_TAG, TAG, confirmAnswers, confirmChoices, profile } from "./profile.js";

/** @import { BatchReply, GameState } from "../lib/protocol.js" */
/** @import { CommandLog } from "./command-log.js" */
/** @import { Batch, MarkedAnswer } from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {(batch: Batch, game: GameState | undefined) => void} [confirmed]
 * @property {(isOwn: boolean) => void} [forgotten] Play was dropped, since its player's data is gone.
 * @property {() => void} [tried] An attempt has ended, well or badly.
 */

const MOST_BATCHES = 20;
const MOST_ANSWERS = 20;
const MOST_CHARACTERS = 600_000;
const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 4000;
/** One lost request is not worth a message. */
const FAILURES_BEFORE_HELD_UP = 2;

export class Sender {
  /** How many attempts in a row have reached no server. */
  failures = 0;
  /** @type {string | null} Why the server takes nothing at all from this browser. */
  obstacle = null;
  #pause = 0;
  #lastSent = -Infinity;
  /** @type {number | null} */
  #timer = null;
  /** @type {Promise<boolean> | null} */
  #sending = null;
  /** @type {Map<string, number>} By game: until when the server has asked to be left alone. */
  #deferred = new Map();
  /** @type {Map<string | null, string | undefined>} */
  #newTags = new Map();
  #log;
  #listener;

  /**
   * @param {CommandLog} log
   * @param {Listener} listener
   */
  constructor(log, listener) {
    this.#log = log;
    this.#listener = listener;
    const flush = () => void this.flush();
    window.addEventListener("online", flush);
    document.addEventListener("visibilitychange", flush);
    // The page will not last long enough to wait its turn.
    window.addEventListener("pagehide", () => this.#sending && void this.#send());
    // What another tab logs is sent by that tab, unless it closes first.
    log.onChange.push(() => this.#schedule(this.#pause + SLOWEST_RETRY_MS));
  }

  /** Whether play has to wait: the server cannot be reached, or has asked to be left alone. */
  get isHeldUp() {
    return this.#log.unsent > 0 && (this.failures >= FAILURES_BEFORE_HELD_UP || this.#deferred.size > 0);
  }

  /** Sends what earlier pages left. What was refused gets one more try, since the server may have changed. */
  async start() {
    if (EARLIER_TAG && EARLIER_TAG !== TAG) await forgetChoicesAndPages(EARLIER_TAG);
    for (const batch of this.#log.batches) if (batch.refusal) await this.#log.mark(batch, undefined);
    await this.flush();
  }

  /** Sends once the pause that the server asked for is over, or at once if the log is only in memory. */
  soon() {
    if (this.failures > 0) return;
    clearTimeout(this.#timer ?? undefined);
    this.#timer = null;
    this.#schedule(this.#log.isDurable ? this.#lastSent + this.#pause - performance.now() : 0);
  }

  /** @returns {Promise<boolean>} Whether the server has answered for all that could be sent. */
  async flush() {
    while (this.#sending) if (!(await this.#sending)) return false;
    this.#sending = this.#sendAll().finally(() => {
      this.#sending = null;
      this.#listener.tried?.();
      const waits = [...this.#deferred.values()].map((until) => until - Date.now());
      if (this.failures > 0)
        this.#schedule(Math.min(FIRST_RETRY_MS * 2 ** this.failures, SLOWEST_RETRY_MS), true);
      else if (this.#due().length > 0 || profileHasNews()) this.soon();
      else if (waits.length > 0)
        setTimeout(() => void this.flush(), Math.max(SLOWEST_RETRY_MS, Math.min(...waits)));
    });
    return this.#sending;
  }

  /**
   * @param {number} delay
   * @param {boolean} [replace] Otherwise a time that is already set stands.
   */
  #schedule(delay, replace = false) {
    if (replace) clearTimeout(this.#timer ?? undefined);
    else if (this.#timer !== null || (this.#due().length === 0 && !profileHasNews())) return;
    this.#timer = setTimeout(() => {
      this.#timer = null;
      void this.flush();
    }, delay);
  }

  /** Commands that are made meanwhile wait for the next pause, or a fast player would never stop sending. */
  async #sendAll() {
    const waiting = new Set(this.#due().map(({ key }) => key));
    const isWaiting = () => this.#due().some(({ key }) => waiting.has(key));
    let isAnswered = true;
    for (
      let left = waiting.size + 1;
      left > 0 && isAnswered && (isWaiting() || profileHasNews());
      left -= 1
    ) {
      isAnswered = await this.#send();
    }
    this.failures = isAnswered ? 0 : this.failures + 1;
    return isAnswered;
  }

  #due() {
    for (const [id, until] of this.#deferred) if (until <= Date.now()) this.#deferred.delete(id);
    return this.#log.batches.filter(({ base, refusal }) => !refusal && !this.#deferred.has(base.id));
  }

  /** One request, for batches that were played under one cookie. */
  async #send() {
    const due = this.#due();
    const tag = due.length > 0 ? due[0].tag : TAG;
    const { batches, answers } = inOrder(
      fitting(due.filter((batch) => batch.tag === tag)),
      tag === TAG ? profile().answers : [],
    );
    const choices = tag === TAG ? structuredClone(profile().unsent) : { preferences: {}, levels: {} };
    const body = {
      sent_at: Date.now(),
      batches: batches.map(({ base, commands }) => ({ base, commands })),
      ...choices,
      ...(answers.length > 0 && { practice: answers }),
    };
    this.#log.seal();
    this.#lastSent = performance.now();
    /** @type {BatchReply} */
    let reply;
    try {
      reply = await requestAs(this.#newTags.get(tag) ?? tag, "/batches", body);
    } catch (error) {
      return error instanceof Rejection && this.#rejected(error, tag, batches);
    }
    // A hotel's login page answers anything.
    if (reply?.results?.length !== batches.length) return false;
    this.obstacle = null;
    this.#pause = reply.pause_ms;
    confirmChoices(choices);
    confirmAnswers(answers);
    for (const [place, batch] of batches.entries()) {
      const result = reply.results[place];
      if (result.retry_ms !== undefined) this.#deferred.set(batch.base.id, Date.now() + result.retry_ms);
      else if (result.error) await this.#log.mark(batch, result.message);
      else {
        await this.#log.confirm(batch, result.game);
        this.#listener.confirmed?.(batch, result.game);
      }
    }
    return true;
  }

  /**
   * @param {Rejection} rejection Of the whole request.
   * @param {string | null} tag
   * @param {Batch[]} batches
   */
  async #rejected({ code, message }, tag, batches) {
    if (code === "forgotten") {
      await forget(this.#log, tag);
      this.#listener.forgotten?.(tag === TAG);
      return true;
    }
    // The cookie was cleared or never given, and the games go on under a new one. It is asked for at every
    // attempt, since a request that was lost looks the same as a cookie that is blocked.
    if (code === "other-cookie" || code === "no-cookie") this.#newTags.set(tag, await tagOfNewCookie());
    if (code !== "invalid" && code !== "too-large") {
      this.obstacle = message;
      return false;
    }
    confirmChoices(profile().unsent);
    confirmAnswers(profile().answers);
    for (const batch of batches) await this.#log.mark(batch, message);
    return true;
  }
}

/** Any page that can store something gives a cookie. */
async function tagOfNewCookie() {
  const page = await fetch("/data", { signal: timeLimit() })
    .then((response) => response.text())
    .catch(() => "");
  return /name="player-tag" content="(\w+)"/.exec(page)?.[1];
}

function profileHasNews() {
  const { unsent, answers } = profile();
  return answers.length > 0 || Object.values(unsent).some((chosen) => Object.keys(chosen).length > 0);
}

/**
 * The first of each that can share a request. An answer in Practice is help, which counts only before a win,
 * and the server takes a request's answers before its batches.
 * @param {Batch[]} batches
 * @param {MarkedAnswer[]} marked
 */
function inOrder(batches, marked) {
  const answers = marked.filter(({ at }) => at <= (batches[0]?.order ?? Infinity)).slice(0, MOST_ANSWERS);
  const later = marked.filter((answer) => !answers.includes(answer));
  return { answers, batches: batches.filter(({ order }) => later.every(({ at }) => order < at)) };
}

/** @param {Batch[]} batches The first of them that go in one request. */
function fitting(batches) {
  let characters = 0;
  return batches.slice(0, MOST_BATCHES).filter((batch, place) => {
    characters += JSON.stringify(batch).length;
    return place === 0 || characters < MOST_CHARACTERS;
  });
}

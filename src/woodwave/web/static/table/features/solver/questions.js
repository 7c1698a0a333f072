// Questions to the solver and the coach, which run on the server. No move waits for one.

import { Rejection, request } from "../../../lib/http.js";

/** @import { Answer, CoachAnswer, Question } from "../../../lib/protocol.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Sync } from "../../session/sync.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} [slow] The answer is taking longer than a search does.
 * @property {(message: string, code?: string) => void} failed
 */

/** @typedef {"advice" | "chance" | "grades"} CoachQuestion */
/**
 * @template {Question} Q
 * @typedef {Q extends CoachQuestion ? CoachAnswer : Answer} AnswerTo
 */

const SLOW_MS = 6000;
/** A question that was withdrawn may reach the server late, and push out the one that followed it. */
const TRIES = 3;
const NO_CONNECTION = "The solver needs a connection, and so does the coach. You can play on without them.";
const NOT_TAKEN = "There is no advice on this game until the server has taken its moves.";

export class Questions {
  /** @type {AbortController | null} */
  #open = null;
  #session;
  #sync;
  #live;

  /**
   * @param {Session} session
   * @param {Sync} sync
   * @param {{live?: boolean}} [options] Live questions give way on the server to those that a player asks.
   */
  constructor(session, sync, { live } = {}) {
    this.#live = live;
    this.#session = session;
    this.#sync = sync;
  }

  get waiting() {
    return this.#open !== null;
  }

  /**
   * Ask about the position on the table, in place of any earlier question.
   * @template {Question} Q
   * @param {Q} question
   * @param {Listener | null} listener None if a failure is of no interest.
   * @returns {Promise<AnswerTo<Q> | null>} Null if the question failed or was withdrawn.
   */
  async ask(question, listener) {
    this.withdraw();
    const open = (this.#open = new AbortController());
    const { signal } = open;
    let timer = 0;
    try {
      if (!(await this.#sync.isConfirmed())) {
        throw new Rejection({ message: this.#sync.sender.failures > 0 ? NO_CONNECTION : NOT_TAKEN });
      }
      if (signal.aborted) return null;
      timer = setTimeout(() => signal.aborted || listener?.slow?.(), SLOW_MS);
      const answer = await this.#send(question, signal);
      if (signal.aborted) return null;
      this.#sync.noteHelp();
      return answer;
    } catch (error) {
      if (signal.aborted) return null;
      if (error instanceof Rejection && error.code === "stale") this.#sync.report(0);
      if (error instanceof Rejection) listener?.failed(error.message, error.code);
      else listener?.failed(NO_CONNECTION);
      return null;
    } finally {
      clearTimeout(timer);
      if (this.#open === open) this.#open = null;
    }
  }

  withdraw() {
    this.#open?.abort();
    this.#open = null;
  }

  /**
   * @param {Question} question
   * @param {AbortSignal} signal
   */
  async #send(question, signal) {
    const { id, revision, saved, game, deal, mode, daily } = this.#session.view;
    // The server has no record of a deal that was only looked at.
    const start = saved ? undefined : { game, deal, auto: mode, daily };
    for (let tries = 1; ; tries += 1) {
      try {
        // There is no time limit, since a solver that is still compiling may take minutes.
        return await request(
          `/games/${id}/solver`,
          { question, revision, start, live: this.#live },
          { signal, keepalive: false },
        );
      } catch (error) {
        const isDropped = error instanceof Rejection && error.code === "dropped";
        if (!isDropped || tries === TRIES) throw error;
      }
    }
  }
}

// Questions to the solver. They travel beside the queue of moves, so that no move waits for one.

import { Rejection } from "../../../lib/http.js";

/** @import { Answer, Question } from "../../../lib/protocol.js" */
/** @import { Api } from "../../session/api.js" */
/** @import { Session } from "../../session/session.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} slow The answer is taking longer than a search does.
 * @property {(message: string) => void} failed
 */

const SLOW_MS = 6000;
/** A question that was withdrawn may reach the server late, and push out the one that followed it. */
const TRIES = 3;
const UNREACHABLE = "The solver cannot answer just now. Try again in a moment.";

export class Questions {
  /** @type {AbortController | null} */
  #open = null;
  #session;
  #api;
  #listener;

  /**
   * @param {Session} session
   * @param {Api} api
   * @param {Listener} listener
   */
  constructor(session, api, listener) {
    this.#session = session;
    this.#api = api;
    this.#listener = listener;
  }

  get waiting() {
    return this.#open !== null;
  }

  /**
   * Ask about the position that the queued moves lead to, in place of any earlier question.
   * @param {Question} question
   * @returns {Promise<Answer | null>} Null if the question failed or was withdrawn.
   */
  async ask(question) {
    this.withdraw();
    const open = (this.#open = new AbortController());
    const { signal } = open;
    await this.#session.drained();
    const timer = setTimeout(() => signal.aborted || this.#listener.slow(), SLOW_MS);
    try {
      const answer = await this.#send(question, signal);
      return signal.aborted ? null : answer;
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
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
    for (let tries = 1; ; tries += 1) {
      try {
        return await this.#api.ask(this.#session.view, question, signal);
      } catch (error) {
        const isDropped = error instanceof Rejection && error.code === "dropped";
        if (!isDropped || tries === TRIES) throw error;
      }
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    if (error instanceof Rejection && error.view) this.#session.report(error);
    else this.#listener.failed(error instanceof Rejection ? error.message : UNREACHABLE);
  }
}

// Questions to the solver and the coach, which think in a worker. No move waits for one.

import { AdviserTrouble } from "../../../adviser/loading.js";
import { requestFor } from "../../../adviser/requests.js";

/** @import { AdviserClient, Asker } from "../../../adviser/client.js" */
/** @import { Answer, CoachAnswer, Question } from "../../../lib/protocol.js" */
/** @import { Session } from "../../session/session.js" */

/** @typedef {"advice" | "chance" | "grades"} CoachQuestion */
/**
 * @template {Question} Q
 * @typedef {Q extends CoachQuestion ? CoachAnswer : Answer} AnswerTo
 */

export class Questions {
  /** @type {AbortController | null} */
  #open = null;
  #session;
  #client;

  /**
   * @param {Session} session
   * @param {AdviserClient} client
   */
  constructor(session, client) {
    this.#session = session;
    this.#client = client;
  }

  get waiting() {
    return this.#open !== null;
  }

  /**
   * Ask about the position on the table, in place of any earlier question. An answer is logged as help.
   * @template {Question} Q
   * @param {Q} question
   * @param {{asker?: Asker, failed?: (message: string) => void}} options
   * @returns {Promise<AnswerTo<Q> | null>} Null if the question failed or was withdrawn.
   */
  async ask(question, { asker, failed }) {
    this.withdraw();
    const open = (this.#open = new AbortController());
    const { signal } = open;
    try {
      const request = requestFor(question, this.#session.game.play);
      const answer = await this.#client.ask(request, { signal, asker });
      if (signal.aborted) return null;
      this.#session.noteHelp(question);
      return answer;
    } catch (error) {
      if (!(error instanceof AdviserTrouble)) throw error;
      if (!signal.aborted) failed?.(error.message);
      return null;
    } finally {
      if (this.#open === open) this.#open = null;
    }
  }

  withdraw() {
    this.#open?.abort();
    this.#open = null;
  }
}

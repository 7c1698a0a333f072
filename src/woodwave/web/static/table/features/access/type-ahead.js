// Keys typed ahead of the server wait for its answer, so that they mean the same at any speed.

/** @import { Session } from "../../session/session.js" */

/** After this long, keys act on the table as it is shown, as a pointer does. */
const PATIENCE_MS = 3000;

export class TypeAhead {
  /** @type {(() => void)[]} */
  #waiting = [];
  /** @type {Session["view"] | null} The view on which patience ran out. */
  #stalled = null;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * @param {() => void} action
   * @param {boolean} isBlind It does not depend on the cards, so waits only for earlier keys.
   */
  add(action, isBlind) {
    if (isBlind && this.#waiting.length === 0) action();
    else if (this.#waiting.push(action) === 1) void this.#work();
  }

  async #work() {
    const session = this.#session;
    try {
      for (const action of this.#waiting) {
        while (session.busy && session.view !== this.#stalled) {
          const { view } = session;
          await Promise.race([session.drained(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
          if (session.busy) this.#stalled = view;
        }
        action();
      }
    } finally {
      this.#waiting = [];
    }
  }
}

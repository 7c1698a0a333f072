// The table's requests to the server: see docs/protocol.md.

import { Rejection, request, uuid } from "../../lib/http.js";

/** @import { Answer, TablePreferences, Question, RefusalView, View } from "../../lib/protocol.js" */
/** @import { Command, Deal } from "../types.js" */

/**
 * @typedef {object} Letter A command with all that it takes to send it again, even from another page.
 * @property {string} id
 * @property {string} game
 * @property {Command} command
 * @property {number} revision
 * @property {string} key
 * @property {number} clock_ms
 * @property {object} [start]
 */

const FIRST_RETRY_MS = 150;
const SLOWEST_RETRY_MS = 3000;
/** One lost request is not worth a message. */
const FAILURES_BEFORE_OFFLINE = 2;

export class Api {
  /** Called when requests keep failing. */
  onOffline = () => {};
  #onConnection;

  /** @param {(online: boolean) => void} onConnection */
  constructor(onConnection) {
    this.#onConnection = onConnection;
  }

  /** @param {Letter} letter */
  deliver({ id, command, revision, key, clock_ms, start }) {
    return this.#insist(`/games/${id}/commands`, { ...command, revision, key, clock_ms, start });
  }

  /**
   * A new game. It gives the present one up, unless it is asked for by number.
   * @param {View} view
   * @param {Deal} wanted
   */
  deal({ id, game, mode }, { deal, level }) {
    const leaving = deal === undefined ? id : undefined;
    return this.#insist("/games", { id: uuid(), game, deal, level, auto: mode, leaving });
  }

  /**
   * @param {View} view
   * @returns {Promise<View | null>} Null if it cannot be had just now.
   */
  reload(view) {
    return request(`/games/${view.id}`).catch(() => null);
  }

  /**
   * @param {View} view
   * @param {{source: string, count: number, target?: string}} attempt
   * @returns {Promise<RefusalView>}
   */
  why(view, { source, count, target }) {
    const body = { source, count, target, ...startOf(view) };
    return request(`/games/${view.id}/why`, body).catch(() => ({
      reason: "That move is not allowed.",
      offer: null,
    }));
  }

  /**
   * There is no time limit, since a solver that is still compiling may take minutes.
   * @param {View} view
   * @param {Question} question
   * @param {AbortSignal} signal
   * @returns {Promise<Answer>}
   */
  ask(view, question, signal) {
    const body = { question, revision: view.revision, ...startOf(view) };
    return request(`/games/${view.id}/solver`, body, { signal, keepalive: false });
  }

  /** @param {Partial<TablePreferences>} choices */
  remember(choices) {
    // If this is lost, the choice still holds until the page is closed.
    request("/preferences", choices).catch(() => null);
  }

  /**
   * @param {View} view
   * @param {number} clock
   */
  saveClock(view, clock) {
    // If this is lost, the next command carries the time.
    if (view.saved) request(`/games/${view.id}/clock`, { clock_ms: clock }).catch(() => null);
  }

  /**
   * Repeat a request until it is answered. The body names itself, so it is applied only once.
   * @param {string} path
   * @param {object} body
   * @returns {Promise<View>}
   */
  async #insist(path, body) {
    try {
      for (let failures = 1; ; failures += 1) {
        try {
          return await request(path, body);
        } catch (error) {
          if (error instanceof Rejection) throw error;
        }
        if (failures === FAILURES_BEFORE_OFFLINE) {
          this.#onConnection(false);
          this.onOffline();
        }
        await pause(Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), SLOWEST_RETRY_MS));
      }
    } finally {
      this.#onConnection(true);
    }
  }
}

/**
 * Wait, but no longer than until the connection is back.
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
function pause(milliseconds) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      window.removeEventListener("online", wake);
      resolve();
    };
    const timer = setTimeout(wake, milliseconds);
    window.addEventListener("online", wake);
  });
}

/**
 * @param {View} view
 * @param {Command} command
 * @param {number} clock
 * @returns {Letter}
 */
export function letterFor(view, command, clock) {
  const { id, game, revision } = view;
  return { id, game, command, revision, key: uuid(), clock_ms: clock, ...startOf(view) };
}

/**
 * The server has no record of a game before its first command, so it is told how the game began.
 * @param {View} view
 */
export function startOf({ saved, game, deal, mode, daily }) {
  return saved ? {} : { start: { game, deal, auto: mode, daily } };
}

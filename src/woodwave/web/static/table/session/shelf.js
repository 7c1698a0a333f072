// The player's games of this kind that can be taken up again: as the server listed them, and as they went on here.

import { countMoves } from "../../lib/moves.js";

/** @import { GameState } from "../../lib/protocol.js" */
/** @import { LocalGame } from "../../saving/types.js" */

/**
 * @typedef {object} Listed An open game, as the page's server knew it.
 * @property {string} id
 * @property {number | null} deal
 * @property {number} moves
 * @property {number} revision
 * @property {boolean} is_won
 * @property {boolean} [played_on] It began in a replay, so it is not the player's own game of its deal.
 *
 * @typedef {Listed & {state?: GameState}} Shelved It has a state if this browser holds all of its play.
 */

const GIVEN_UP_SHOWN_FOR_MS = 24 * 60 * 60 * 1000;

export class Shelf {
  /** @type {Shelved[]} The latest first. */
  #games;

  /** @param {Listed[]} listed The latest first. */
  constructor(listed) {
    this.#games = listed;
  }

  /**
   * Takes in the copies that this browser holds.
   * @param {LocalGame[]} local The latest first.
   * @param {(game: LocalGame) => boolean} isNews Whether the server made its list before it had heard of that game's play.
   */
  learn(local, isNews) {
    for (const game of [...local].reverse()) {
      const { state } = game;
      const known = this.#games.find(({ id }) => id === state.id);
      // An open game that the server has heard of and does not list has ended elsewhere.
      const isLater = known ? state.revision > known.revision : !state.is_open || isNews(game);
      if (isLater) this.put(state);
      else if (known?.revision === state.revision && state.clock_ms >= (known.state?.clock_ms ?? 0)) {
        known.state = state;
      }
    }
  }

  /** @param {GameState} state The game that was played last. */
  put(state) {
    const { id, deal, revision, steps, cursor, win } = state;
    if (!state.saved) return;
    const known = this.#games.find((game) => game.id === id);
    const moves = countMoves(steps.slice(0, cursor));
    const others = this.#games.filter((game) => game !== known);
    this.#games = [{ ...known, id, deal, revision, moves, is_won: win !== null, state }, ...others];
  }

  /** Those that wait in the middle of play. */
  get unfinished() {
    return this.#games.filter((game) => isWaiting(game) && game.moves > 0);
  }

  /**
   * Those that were lately left for a new game.
   * @param {number} now
   */
  givenUp(now) {
    return this.#games.filter(
      ({ state, is_won, moves }) =>
        state && !state.is_open && !is_won && moves > 0 && now - state.updated_at < GIVEN_UP_SHOWN_FOR_MS,
    );
  }

  /**
   * The game that a deal's number means.
   * @param {number} deal
   * @param {string[]} guided The ids of the guide's games, which it never means.
   */
  gameOf(deal, guided) {
    const own = this.#games.filter(
      (game) => game.deal === deal && isWaiting(game) && !game.played_on && !guided.includes(game.id),
    );
    return own.find(({ revision }) => revision > 0) ?? own[0];
  }
}

/** @param {Shelved} game */
function isWaiting({ state, is_won }) {
  return !is_won && state?.is_open !== false;
}

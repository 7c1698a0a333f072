// A game is its record: how it started, its steps, and a cursor. Everything else is derived.

import { MODES, parseMode } from "../rules/automatic.js";
import { arrange } from "../rules/dealing.js";
import { DamagedRecordError } from "../rules/errors.js";
import { GAMES } from "../rules/games.js";
import { parseLayout } from "../rules/layout-text.js";
import { Move, parseMove } from "../rules/moves.js";
import { say } from "../rules/sentences.js";
import { LAST_DEAL, shuffled } from "../rules/shuffle.js";

/** @import { GameState, Mode } from "../lib/protocol.js" */

/**
 * @typedef {Pick<GameState, "game" | "deal" | "layout">} Start
 * @typedef {Start & Pick<GameState, "steps" | "cursor">} GameRecord
 */

export const MOST_STEPS = 10_000;

const MODE_PREFIX = "auto:";

/** What one Undo takes back: a move or a choice of mode, with the building that followed it. */
export class Step {
  /**
   * @param {Move | Mode} action
   * @param {Move[]} automatic
   */
  constructor(action, automatic) {
    this.action = action;
    this.automatic = automatic;
  }

  /** Every move of the step, in order. */
  get moves() {
    return this.action instanceof Move ? [this.action, ...this.automatic] : this.automatic;
  }

  toString() {
    return [this.action instanceof Move ? this.action : MODE_PREFIX + this.action, ...this.automatic].join(
      " ",
    );
  }
}

/**
 * Reads "w-t3 r1-f2" or "auto:safe t1-f1".
 * @param {string} text
 */
export function parseStep(text) {
  const [first, ...rest] = text.split(" ");
  const action = choosesMode(first) ? parseMode(first.slice(MODE_PREFIX.length)) : parseMove(first);
  return new Step(action, rest.map(parseMove));
}

/** @param {string} step */
export function choosesMode(step) {
  return step.startsWith(MODE_PREFIX);
}

/**
 * Of the modes in which the line's moves were made, the one that leaves most to the player.
 * @param {string[]} line
 */
export function freestMode(line) {
  const used = new Set();
  let mode;
  for (const step of line) {
    if (choosesMode(step)) mode = parseStep(step).action;
    else used.add(mode);
  }
  return /** @type {Mode} */ (MODES.find((each) => used.has(each)) ?? mode);
}

/**
 * The cards before any step.
 * @param {Start} start
 */
export function dealt({ game: slug, deal, layout }) {
  const game = Object.hasOwn(GAMES, slug) && GAMES[slug];
  if (game && deal && Number.isInteger(deal) && deal >= 1 && deal <= LAST_DEAL) {
    return arrange(game, shuffled(deal, game.decks));
  }
  const position = game && layout && parseLayout(layout, game);
  if (!position) throw new DamagedRecordError(say("no_start"));
  return position;
}

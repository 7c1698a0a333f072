// Reads a game's guide.json against the view. Steps name cards, so any empty pile is as good as another.

import { WASTE, cardsOf, parseMove } from "../../../lib/moves.js";

/** @import { Mode, View } from "../../../lib/protocol.js" */

/**
 * @typedef {object} Step
 * @property {string} at The columns that hold cards, in alphabetical order, when the step is due.
 * @property {string} [waste] The top of the waste, when it is due.
 * @property {string} text
 * @property {string} [move] One way to make its move. The last step has none.
 * @property {string} [card] The card that moves.
 * @property {string | null} [onto] The card that it lands on, or null for an empty pile; by default any.
 *
 * @typedef {{deal: number, mode: Mode | null, steps: Step[]}} Script
 */

/**
 * The step that is due, unless the player has gone their own way.
 * @param {Script} script
 * @param {View} view
 */
export function stepAt({ mode, steps }, view) {
  const step = steps[view.moves];
  const columns = view.piles
    .filter(({ id, cards }) => id.startsWith("t") && cards.length > 0)
    .map(({ cards }) => cards.join(" "));
  const isDue = step?.at === columns.sort().join(", ") && step.waste === cardsOf(view.piles, WASTE).at(-1);
  return isDue && view.mode === mode ? step : undefined;
}

/**
 * The legal move that does what a step asks.
 * @param {Step} step
 * @param {View} view
 */
export function moveFor({ move, card, onto }, { legal, piles }) {
  const wanted = parseMove(move ?? "");
  return legal.find((candidate) => {
    const made = parseMove(candidate);
    if (!wanted || !made) return candidate === move;
    return (
      made.source[0] === wanted.source[0] &&
      made.target[0] === wanted.target[0] &&
      cardsOf(piles, made.source).at(-made.count) === card &&
      (onto === undefined || (cardsOf(piles, made.target).at(-1) ?? null) === onto)
    );
  });
}

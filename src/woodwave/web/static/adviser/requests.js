// Questions as plain data, for the worker. The coach's have no hidden card in them.

import { STOCK } from "../rules/piles.js";

/**
 * @import { Mode, Question } from "../lib/protocol.js"
 * @import { Moment } from "../play/moment.js"
 * @import { Playthrough } from "../play/playthrough.js"
 * @import { Card } from "../rules/cards.js"
 */
/**
 * A position and its mode. A card that is withheld is null.
 * @typedef {{piles: (Card | null)[][], hidden: number[], base: number, mode: Mode}} Layout
 */
/** @typedef {{question: "advice" | "chance" | "grades", sight: Layout}} CoachRequest */
/** @typedef {{sight: Layout, moves: string[], played: string | null}} PracticeRequest */
/**
 * @typedef {object} SolverRequest
 * @property {Exclude<Question, CoachRequest["question"]>} question
 * @property {(Layout & Omit<Moment, "position">)[]} moments The last is now.
 * @property {Layout} switched After a switch of automatic building to Off.
 * @property {string[]} steps
 */
/** @typedef {"coachs-game" | "shortest-line"} Comparison What a win is compared with. */
/** @typedef {Omit<SolverRequest, "question"> & {question: Comparison}} ComparisonRequest */
/** @typedef {CoachRequest | PracticeRequest | SolverRequest | ComparisonRequest} Request */

/** @type {(question: Question | Comparison, play: Playthrough) => Request} */
export function requestFor(question, play) {
  const moments = play.moments.slice(0, play.cursor + 1);
  if (question === "advice" || question === "chance" || question === "grades") {
    // Steps that were undone count for nothing.
    const isStockSeen = moments.some(({ position }) => !position.count(STOCK));
    return { question, sight: sightOf(play.now, isStockSeen) };
  }
  const asked = question === "turning-point" ? moments.slice(play.restart().cursor) : [play.now];
  const switched = layoutOf(play.game.hasModes ? play.switch("off").now : play.now);
  return { question, moments: asked.map(layoutOf), switched, steps: play.steps };
}

/** @param {Moment} moment */
function layoutOf({ position, ...rest }) {
  return { piles: position.piles, hidden: position.hidden, base: position.base, ...rest };
}

/**
 * With no moves, it asks for the answer. `played` is the move that was made there in the game.
 * @type {(play: Playthrough, moves: string[], played: string | null, isStockSeen: boolean) => Request}
 */
export function practiceRequest(play, moves, played, isStockSeen) {
  return { sight: sightOf(play.now, isStockSeen), moves, played };
}

/** @type {(moment: Pick<Moment, "position" | "mode">, isStockSeen: boolean) => Layout} */
export function sightOf({ position, mode }, isStockSeen) {
  const { game, hidden, base } = position;
  const isRemembered = isStockSeen && game.description.stock.redeal;
  const piles = game.piles.map((pile) =>
    isRemembered && pile === STOCK ? position.at(pile) : position.visible(pile),
  );
  return { piles, hidden, base, mode };
}

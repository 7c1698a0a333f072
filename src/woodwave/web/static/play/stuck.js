// Whether a game can still get anywhere.

import { playTurn } from "../rules/automatic.js";
import { Move, USE_STOCK } from "../rules/moves.js";
import { apply } from "../rules/moving.js";
import { legalMoves, objection } from "../rules/objections.js";
import { STOCK, WASTE, kindOf } from "../rules/piles.js";
import { progress } from "./progress.js";

/**
 * @import { Card } from "../rules/cards.js"
 * @import { Position } from "../rules/position.js"
 * @import { Moment } from "./moment.js"
 */

// The search runs inside a frame. With more positions than this, or more moves in one, it gives up.
const MOST_POSITIONS = 64;
const MOST_CHOICES = 8;
// Among face-down cards progress is near or there is none, so a longer search seldom runs and often decides.
const PATIENCE_WITH_FACE_DOWN = 4;

/**
 * Whether no sequence of moves makes progress; in doubt, not. `legal` saves listing the moves again.
 * @param {Moment} moment
 */
export function isStuck({ position: start, mode, best }, legal = legalMoves(start)) {
  if (start.won) return false;
  const { game } = start;
  const isProgress = (/** @type {Position} */ position) =>
    position.won || progress(position).some((measure, place) => measure > best[place]);
  // Turning a stock that comes round changes nothing else, so its turns need not multiply the positions.
  const comesRound = game.description.stock.redeal && STOCK in game.index;
  if (comesRound && isProgress(allTurned(start))) return false;
  const hasTaker = offering(comesRound ? broughtUp(start) : []);
  if (hasTaker(start)) return false;
  const patience = game.hasFaceDown ? PATIENCE_WITH_FACE_DOWN : 1;
  const seen = new Set([keyOf(start)]);
  const reached = [start];
  for (const position of reached) {
    const moves = position === start ? legal : legalMoves(position);
    for (const move of moves) {
      if (move.usesStock && comesRound) continue;
      const [after] = playTurn(position, move, mode);
      const key = keyOf(after);
      if (seen.has(key)) continue;
      const givesUp = moves.length > MOST_CHOICES * patience || reached.length > MOST_POSITIONS * patience;
      if (isProgress(after) || givesUp || hasTaker(after)) return false;
      seen.add(key);
      reached.push(after);
    }
  }
  return true;
}

/** @param {Position} position */
function allTurned(position) {
  return position.withPiles({ [WASTE]: [...position.at(WASTE), ...position.at(STOCK)], [STOCK]: [] });
}

/**
 * The cards that come to the top of the waste if the stock is only turned, again and again.
 * @param {Position} position
 */
function broughtUp(position) {
  /** @type {Map<number, Card[]>} The order of the cards is kept, so the waste's length tells all. */
  const tops = new Map();
  for (; !tops.has(position.count(WASTE)); position = apply(position, USE_STOCK)) {
    tops.set(position.count(WASTE), position.at(WASTE).slice(-1));
  }
  return [...tops.values()].flat();
}

/**
 * Tells whether a pile would take one of these cards from the waste. A pile is asked once for each top card that it has.
 * @type {(cards: Card[]) => (position: Position) => boolean}
 */
function offering(cards) {
  const asked = new Set();
  return (position) =>
    cards.length > 0 &&
    position.game.piles.some((pile) => {
      const question = `${pile} ${position.at(pile).at(-1)}`;
      if (pile === WASTE || pile === STOCK || asked.has(question)) return false;
      asked.add(question);
      return cards.some((card) => !objection(position.withPiles({ [WASTE]: [card] }), new Move(WASTE, pile)));
    });
}

/**
 * Piles of one kind are interchangeable, so swapping two reaches nothing new.
 * @param {Position} position
 */
function keyOf({ game, piles }) {
  return [...new Set(piles.map((cards, place) => kindOf(game.piles[place]) + cards.join("")))].sort().join();
}

// Which move a tap means.

import { top } from "../rules/cards.js";
import { legalMoves } from "../rules/objections.js";
import { DOWN_IN_SUIT } from "../rules/orders.js";
import { CELL, FOUNDATION, RESERVE, kindOf } from "../rules/piles.js";

/**
 * @import { Move } from "../rules/moves.js"
 * @import { Position } from "../rules/position.js"
 */

/**
 * The legal moves, best first: to a foundation, then a build, then an empty pile, then a cell.
 * Where any suit may be built on, the card's own comes first, and there the longest run.
 * @param {Position} position
 */
export function movesForTapping(position) {
  /** @param {Move} move */
  function preference({ target }) {
    const kind = kindOf(target);
    if (kind === FOUNDATION) return 0;
    if (kind === CELL) return 4;
    if (!position.count(target)) return 3;
    // A card on a reserve stands in the way of those under it.
    return kind === RESERVE ? 2 : 1;
  }

  /** @param {Move} move How many cards in its suit the moving card comes to lie on. */
  function runJoined({ source, target, count, usesStock }) {
    if (usesStock || kindOf(target) === FOUNDATION) return 0;
    const card = top(position.at(source), count);
    return DOWN_IN_SUIT.runLength([...position.at(target), card], position.base) - 1;
  }

  const moves = legalMoves(position);
  if (position.game.columnOrder.build === "any") moves.sort((a, b) => runJoined(b) - runJoined(a));
  return moves.sort((a, b) => preference(a) - preference(b));
}

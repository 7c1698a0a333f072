// Which move a tap means.

import { legalMoves } from "../rules/objections.js";
import { CELL, FOUNDATION, RESERVE, kindOf } from "../rules/piles.js";

/**
 * @import { Move } from "../rules/moves.js"
 * @import { Position } from "../rules/position.js"
 */

/**
 * The legal moves, best first: to a foundation, then a build, then an empty pile, then a cell.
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

  return legalMoves(position).sort((a, b) => preference(a) - preference(b));
}

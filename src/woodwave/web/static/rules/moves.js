// Moves and their notation.

import { IllegalMoveError } from "./errors.js";
import { FOUNDATION, STOCK, kindOf } from "./piles.js";
import { say } from "./sentences.js";

/** @import { Pile } from "./piles.js" */

const TRANSFER = /^([fcrt][1-9]\d?|[ws])-([fcrt][1-9]\d?|[ws])(?:x([2-9]|[1-9]\d\d?))?$/;

/** The top `count` cards of `source` go to `target`. As a string it is the notation. */
export class Move {
  /**
   * @param {Pile} source
   * @param {Pile} target
   */
  constructor(source, target, count = 1) {
    this.source = source;
    this.target = target;
    this.count = count;
    this.usesStock = source === STOCK && target === STOCK && !count;
    this.isTakeBack = kindOf(source) === FOUNDATION;
  }

  toString() {
    return this.usesStock ? "s" : `${this.source}-${this.target}${this.count > 1 ? `x${this.count}` : ""}`;
  }
}

// Where the stock's cards go is up to the game, so this move names no other pile.
export const USE_STOCK = new Move(STOCK, STOCK, 0);

/**
 * The move that the notation stands for, legal or not.
 * @param {string} notation
 */
export function parseMove(notation) {
  if (notation === "s") return USE_STOCK;
  const match = TRANSFER.exec(notation);
  if (!match) throw new IllegalMoveError(say("not_a_move", { text: `'${notation}'` }));
  return new Move(match[1], match[2], Number(match[3] ?? 1));
}

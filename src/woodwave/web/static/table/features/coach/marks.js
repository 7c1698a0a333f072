// Marks each card that can move, and the stock, with the grade of its best move.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { STOCK, holds, moveTo, parseMove, targetsOf } from "../../../lib/moves.js";
import { speaker } from "../../../rules/sentences.js";

/** @import { Board } from "../../../board/board.js" */
/** @import { Grip } from "../../../lib/moves.js" */
/** @import { Grade, View } from "../../../lib/protocol.js" */

const say = speaker(catalogue.access);

/** @type {(Grade | undefined)[]} */
const ORDER = ["best", "fine", "costly", undefined];

/**
 * For sorting, the best first.
 * @param {Grade | undefined} one
 * @param {Grade | undefined} other
 */
export function byGrade(one, other) {
  return ORDER.indexOf(one) - ORDER.indexOf(other);
}

export class Marks {
  /** @type {Record<string, Grade>} By move, for the position on the table. */
  grades = {};
  /** @type {(() => void)[]} Each is told when the marks have changed without a move. */
  onShow = [];
  /** @type {Set<HTMLElement>} */
  #marked = new Set();
  #board;

  /** @param {Pick<Board, "cardsIn" | "slotOf">} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {Record<string, Grade>} grades */
  show(grades) {
    this.clear();
    this.grades = grades;
    for (const [move, grade] of Object.entries(grades).sort(([, one], [, other]) => byGrade(one, other))) {
      const [card] = this.#board.cardsIn(parseMove(move) ?? { source: STOCK, count: 1 });
      const element = card?.element ?? this.#board.slotOf(STOCK);
      if (!element || this.#marked.has(element)) continue;
      element.dataset.grade = grade;
      this.#marked.add(element);
    }
    for (const listener of this.onShow) listener();
  }

  clear() {
    for (const element of this.#marked) delete element.dataset.grade;
    this.#marked.clear();
    this.grades = {};
  }

  /**
   * The move that earned a card its mark, if a tap would otherwise make a worse one.
   * @param {View} view
   * @param {Grip} grip
   */
  betterThanTap(view, grip) {
    if (!holds(view.piles, grip)) return null;
    const moves = targetsOf(view, grip).map((target) => moveTo(grip, target).move);
    const [best] = [...moves].sort((one, other) => byGrade(this.grades[one], this.grades[other]));
    return best === moves[0] ? null : best;
  }

  stockInWords() {
    return this.grades[STOCK] ? say(`stock_is_${this.grades[STOCK]}`) : "";
  }
}

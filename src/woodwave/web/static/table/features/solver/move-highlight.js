// Points out one move on the board: its cards, and the pile that they go to.

import { STOCK, parseMove } from "../../../lib/moves.js";

/** @import { Board } from "../../../board/board.js" */
/** @import { Grip } from "../../../lib/moves.js" */

/** The cards that a hint rings: the one that it marks, and all that lie on it. */
export const RINGED = ".card[data-hinted], .card[data-hinted] ~ .card";

/** What the cards and piles of a move are marked with. The move itself stands on the root, under its kind. */
const MARKS = { hint: "data-hinted", mistake: "data-mistaken" };

export class MoveHighlight {
  /** @type {string | null} The move that is recommended. */
  #hinted = null;
  /** @type {[Element, string][]} Each attribute that is set, and its element. */
  #marks = [];
  #root;
  #board;

  /**
   * @param {HTMLElement} root
   * @param {Board} board
   */
  constructor(root, board) {
    this.#root = root;
    this.#board = board;
  }

  /**
   * @param {string} move
   * @param {"hint" | "mistake"} kind
   */
  show(move, kind) {
    this.clear();
    if (kind === "hint") this.#hinted = move;
    const name = MARKS[kind];
    const transfer = parseMove(move);
    if (transfer) {
      this.#mark(this.#board.cardsIn(transfer)[0]?.element, name, "source");
      this.#mark(this.#board.elementOf(transfer.target), name, "target");
    } else {
      this.#mark(this.#board.elementOf(STOCK), name, "source");
    }
    this.#mark(this.#root, `data-${kind}`, move);
  }

  clear() {
    for (const [element, name] of this.#marks.splice(0)) element.removeAttribute(name);
    this.#hinted = null;
  }

  /**
   * The hinted move, if this is any of its cards.
   * @param {Grip} grip
   */
  moveOf(grip) {
    return this.runOf(grip) ? this.#hinted : null;
  }

  /**
   * All the cards of the hinted move, if this is any of them.
   * @param {Grip} grip
   * @returns {Grip | null}
   */
  runOf({ source, count }) {
    const transfer = parseMove(this.#hinted ?? "");
    if (transfer?.source !== source || transfer.count < count) return null;
    const card = this.#board.cardsIn(transfer)[0]?.code;
    return card ? { source, count: transfer.count, card } : null;
  }

  /**
   * @param {Element | undefined} element
   * @param {string} name
   * @param {string} value
   */
  #mark(element, name, value) {
    if (!element) return;
    element.setAttribute(name, value);
    this.#marks.push([element, name]);
  }
}

// Points out one move on the board: its cards, and the pile that they go to.

import { STOCK, parseMove } from "../../../lib/moves.js";

/** @import { Board } from "../../../board/board.js" */
/** @import { Grip } from "../../../lib/moves.js" */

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
    const name = `data-${kind}`;
    const transfer = parseMove(move);
    if (transfer) {
      this.#mark(this.#board.cardsIn(transfer)[0]?.element, name, "source");
      this.#mark(this.#board.elementOf(transfer.target), name, "target");
    } else {
      this.#mark(this.#board.elementOf(STOCK), name, "source");
    }
    this.#mark(this.#root, `${name}-move`, move);
  }

  clear() {
    for (const [element, name] of this.#marks.splice(0)) element.removeAttribute(name);
    this.#hinted = null;
  }

  /**
   * The hinted move, if these are its cards.
   * @param {Grip} grip
   */
  moveOf({ source, count }) {
    const transfer = parseMove(this.#hinted ?? "");
    return transfer?.source === source && transfer.count === count ? this.#hinted : null;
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

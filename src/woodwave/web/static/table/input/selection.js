// Moving in two steps: pick cards up, then say where they go. For keys, and for taps that select.

import { STOCK, holds, targetsOf } from "../../lib/moves.js";

/** @import { Card } from "../../board/card.js" */
/** @import { Grip } from "../../lib/moves.js" */
/** @import { Table } from "../table.js" */

export class Selection {
  /** @type {Grip | null} */
  grip = null;
  /** @type {((grip: Grip | null) => void)[]} Told when cards are picked up, or put back unplayed. */
  onChange = [];
  /** @type {Card[]} */
  #marked = [];
  #table;

  /** @param {Pick<Table, "board" | "view" | "highlight" | "submit">} table */
  constructor(table) {
    this.#table = table;
  }

  /** The piles that would take the cards. */
  get accepting() {
    const { view } = this.#table;
    return this.grip && holds(view.piles, this.grip) ? targetsOf(view, this.grip) : [];
  }

  /**
   * Pick up these cards, or put those that are selected down on their pile.
   * @param {string} pile
   * @param {Grip | null} grip
   */
  choose(pile, grip) {
    const held = this.grip;
    if (pile === STOCK) this.#table.submit({ action: "move", move: STOCK });
    else if (held && held.source !== pile)
      this.#table.submit({ action: "drop", grip: held, targets: [pile] });
    // A hinted run is picked up whole. Choosing the same card again takes only that part of it.
    else if (grip && !held) this.#change(this.#table.highlight.runOf(grip) ?? grip);
    else if (grip && grip.count !== held?.count) this.#change(grip);
    else this.putBack();
  }

  putBack() {
    if (this.grip) this.#change(null);
  }

  /** Let go without a word, because something else is happening. */
  clear() {
    if (!this.grip) return;
    this.grip = null;
    this.#draw();
  }

  /** The cards have moved, and those that are selected may have gone with them. */
  refresh() {
    if (!this.grip) return;
    if (this.#table.board.cardsIn(this.grip)[0]?.code === this.grip.card) this.#draw();
    else this.clear();
  }

  /** @param {Grip | null} grip */
  #change(grip) {
    this.grip = grip;
    this.#draw();
    for (const listener of this.onChange) listener(grip);
  }

  #draw() {
    const { board } = this.#table;
    for (const card of this.#marked) card.mark("picked", false);
    this.#marked = this.grip ? board.cardsIn(this.grip) : [];
    for (const card of this.#marked) card.mark("picked", true);
    board.highlight(this.accepting);
  }
}

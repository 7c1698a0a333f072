// The win: the cards rise from their piles and wheel into a wreath around the result.

import { picture } from "../../board/deck.js";
import { isAnimated } from "../../board/motion.js";
import { pace } from "../../lib/appearance.js";
import { create, find } from "../../lib/dom.js";

/** @import { Board } from "../../board/board.js" */

const WREATH_CARDS = 52;
const RISE_MS = 1100;
const STAGGER_MS = 28;

export class Celebration {
  #panel = find(".win", HTMLElement);
  #wreath = find(".wreath", HTMLElement);
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  start() {
    if (!this.#panel.hidden) return;
    this.#panel.hidden = false;
    const { card: size } = this.#board.geometry;
    const board = find(".board", HTMLElement).getBoundingClientRect();
    const centre = this.#wreath.getBoundingClientRect();
    // Copies, so that the piles stay as they are for Undo.
    const cards = this.#board.cards.sort((a, b) => a.seat.z - b.seat.z).slice(-WREATH_CARDS);

    for (const [i, { code, face, seat }] of cards.entries()) {
      const leaf = this.#wreath.appendChild(create("div", "leaf", picture(code, face ?? "full")));
      const angle = (i / cards.length) * 360;
      leaf.style.setProperty("--angle", `${angle}deg`);
      if (!isAnimated()) continue;
      const x = board.x + seat.x + size.width / 2 - centre.x;
      const y = board.y + seat.y + size.height / 2 - centre.y;
      const onPile = `translate(${x}px, ${y}px) rotate(${angle > 180 ? 360 : 0}deg) translateY(0)`;
      leaf.animate([{ transform: onPile, offset: 0 }], {
        duration: RISE_MS * pace(),
        delay: (cards.length - i) * STAGGER_MS * pace(), // The top cards leave first.
        easing: "cubic-bezier(0.3, 0, 0.2, 1.15)",
        fill: "backwards",
      });
    }
  }

  stop() {
    this.#panel.hidden = true;
    this.#wreath.replaceChildren();
  }
}

// Cards in the player's hand.

/** @import { Board } from "../../board/board.js" */
/** @import { Motion } from "../../board/motion.js" */
/** @import { Point } from "../../board/types.js" */
/** @import { Grip } from "../../lib/moves.js" */

const HELD_Z = 800;
/** A card let go within this many card widths of its seat was only put back. */
const PUT_BACK = 0.3;

export class Drag {
  #board;
  #motion;
  #cards;
  /** @type {Point[]} Where the cards lay when they were picked up. */
  #starts;
  /** @type {Point} */
  #offset = { x: 0, y: 0 };

  /**
   * @param {Board} board
   * @param {Motion} motion
   * @param {Grip} grip
   */
  constructor(board, motion, grip) {
    this.grip = grip;
    this.#board = board;
    this.#motion = motion;
    this.#cards = board.cardsIn(grip);
    this.#starts = this.#cards.map(({ seat }) => seat);
    for (const card of this.#cards) {
      motion.land(card);
      card.mark("held", true);
      board.held.add(card);
    }
  }

  /** False once the board has taken a card back, as when it is built up automatically. */
  get intact() {
    return this.#cards.every((card) => this.#board.held.has(card));
  }

  get putBack() {
    return Math.hypot(this.#offset.x, this.#offset.y) < PUT_BACK * this.#board.geometry.card.width;
  }

  /** The other piles under the leading card, the most overlapped first. */
  get targets() {
    const [leader] = this.#cards;
    if (!leader || this.putBack) return [];
    return this.#board.pilesUnder(leader.at).filter((pile) => pile !== this.grip.source);
  }

  /** @param {Point} offset How far the pointer has come. */
  follow(offset) {
    this.#offset = offset;
    for (const [i, { x, y }] of this.#starts.entries()) {
      this.#cards[i]?.draw({ x: x + offset.x, y: y + offset.y, z: HELD_Z + i });
    }
  }

  /** Let go: each card flies to its seat, whether that is a new one or the old. */
  release() {
    for (const card of this.#cards) {
      card.mark("held", false);
      if (this.#board.held.delete(card)) this.#motion.fly(card);
    }
    this.#board.highlight([]);
  }
}

// Turns a mouse, finger, pen or screen reader's click on the board into taps and drops.

import { STOCK, isFoundation } from "../../lib/moves.js";
import { RINGED } from "../features/solver/move-highlight.js";
import { Drag } from "./drag.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Card } from "../../board/card.js" */
/** @import { Motion } from "../../board/motion.js" */
/** @import { Point } from "../../board/types.js" */
/** @import { Grip } from "../../lib/moves.js" */
/** @import { Intent } from "../types.js" */

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {Point} start
 * @property {number} time
 * @property {Card | undefined} card
 * @property {Drag | null} drag
 *
 * @typedef {object} Listener
 * @property {(intent: Intent) => void} submit
 * @property {(pile: string | undefined, grip: Grip | null) => void} tapped
 * @property {() => boolean} isHolding Whether cards are picked up, and the next tap puts them down.
 * @property {() => void} lifted A drag has begun.
 * @property {(grip: Grip) => string[]} accepting The piles that would take these cards.
 * @property {() => void} released The cards have left the hand, and may be flying.
 */

/** A press that wanders fewer pixels than this is still a tap. */
const TAP_SLOP = 8;
/** So is one that is over this soon and leaves the card near its seat: the hand was still moving. */
const HASTY_TAP_MS = 200;
const DOUBLE_CLICK_MS = 300;
/** A click this soon after a press has ended is that press's own. */
const ECHO_MS = 500;
const RIGHT_BUTTON = 2;

export class Pointer {
  /** @type {Press | null} */
  #press = null;
  /** @type {Set<number>} The fingers that rest on the stock. */
  #onStock = new Set();
  /** @type {{point: Point, time: number} | null} */
  #lastTap = null;
  /** When the last press ended, or Infinity while it lasts. */
  #pressedUntil = -Infinity;
  #board;
  #motion;
  #listener;

  /**
   * @param {Board} board
   * @param {Motion} motion
   * @param {Listener} listener
   */
  constructor(board, motion, listener) {
    this.#board = board;
    this.#motion = motion;
    this.#listener = listener;
    const { element } = board;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("click", (event) => this.#click(event), { capture: true });
    element.addEventListener("pointercancel", (event) => {
      this.#pressedUntil = event.timeStamp;
      this.#onStock.delete(event.pointerId);
      if (event.pointerId === this.#press?.pointer) this.#end();
    });
    // A second finger, wherever it lands, begins a pinch.
    document.addEventListener("pointerdown", (event) => {
      if (event.pointerId !== this.#press?.pointer) this.#end();
    });
    element.addEventListener("touchmove", (event) => this.#holdStill(event), { passive: false });
    // A long press is a slow drag, and a right-click is a move.
    element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** Light the piles that accept the held cards. A new view may change them in mid-drag. */
  refresh() {
    const drag = this.#press?.drag;
    if (!drag) return;
    if (!drag.intact) {
      this.#end();
      return;
    }
    const accepting = this.#listener.accepting(drag.grip);
    const aimed = drag.targets.find((pile) => accepting.includes(pile));
    this.#board.highlight(accepting, aimed);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button === RIGHT_BUTTON) this.#sendHome(event);
    if (event.button !== 0 || (this.#press && !event.isPrimary)) return;
    this.#end();
    const start = this.#locate(event);
    const card = this.#board.cardAt(start);
    const isOnButton = !card && event.target instanceof HTMLButtonElement;
    this.#pressedUntil = isOnButton || isSimulated(event) ? -Infinity : Infinity;
    if (this.#pressedUntil < 0) return;
    if ((card?.pile ?? this.#board.pileAt(start)) === STOCK) {
      // Nothing is dragged from the stock, so only a finger, which may begin a pinch, has to lift first.
      if (event.pointerType === "touch") this.#onStock.add(event.pointerId);
      else this.#draw();
      return;
    }
    this.#board.element.setPointerCapture(event.pointerId);
    this.#press = { pointer: event.pointerId, start, time: event.timeStamp, card, drag: null };
  }

  #draw() {
    this.#board.spread(null);
    this.#listener.submit({ action: "move", move: STOCK });
  }

  /**
   * The browser gets a pinch, and a pan of a table that is zoomed in. Of any other flick Chromium would make a fling,
   * whatever `touch-action` says, and spend the next tap stopping it.
   * @param {TouchEvent} event
   */
  #holdStill(event) {
    const mayPan = (visualViewport?.scale ?? 1) > 1 && !this.#press?.card?.code;
    if (event.touches.length === 1 && !mayPan && event.cancelable) event.preventDefault();
  }

  /** @param {PointerEvent} event */
  #sendHome(event) {
    const card = this.#board.cardAt(this.#locate(event));
    const grip = card && this.#board.gripOn(card);
    if (!grip || isFoundation(grip.source)) return;
    const targets = this.#listener.accepting(grip).filter(isFoundation);
    if (targets.length > 0) this.#listener.submit({ action: "drop", grip, targets });
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    const point = this.#locate(event);
    if (!press.drag) {
      const grip = this.#gripOf(press);
      if (!grip || distance(point, press.start) < TAP_SLOP) return;
      this.#listener.lifted();
      press.drag = new Drag(this.#board, this.#motion, grip);
      this.#board.spread(null);
    }
    press.drag.follow({ x: point.x - press.start.x, y: point.y - press.start.y });
    this.refresh();
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (this.#pressedUntil === Infinity) this.#pressedUntil = event.timeStamp;
    if (this.#onStock.delete(event.pointerId)) this.#draw();
    this.#move(event);
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    this.#press = null;
    const { drag } = press;
    const isTap = !drag || (drag.putBack && event.timeStamp - press.time < HASTY_TAP_MS);
    if (drag && !drag.putBack) {
      this.#listener.submit({ action: "drop", grip: drag.grip, targets: drag.targets });
    } else if (isTap && !this.#isSecondClick(press.start, event.timeStamp)) {
      if (drag) this.#listener.tapped(drag.grip.source, drag.grip);
      else this.#tap(press);
    }
    drag?.release();
    this.#listener.released();
  }

  /**
   * A screen reader clicks an element, wherever that lies and whatever covers it.
   * @param {MouseEvent} event
   */
  #click(event) {
    const { target, timeStamp, isTrusted } = event;
    const isEcho = isTrusted && timeStamp - this.#pressedUntil < ECHO_MS;
    // A browser gives a finger's click to any button near by, though the finger was on a card.
    if (isEcho && event.detail > 0 && target instanceof HTMLButtonElement) event.stopPropagation();
    if (isEcho || !(target instanceof Element)) return;
    const pile = target.closest("[data-pile]")?.getAttribute("data-pile");
    if (!pile) return;
    const pressed = this.#board.cards.find(({ element }) => element.contains(target));
    const card = pressed ?? this.#board.cardsIn({ source: pile, count: 1 })[0];
    this.#listener.tapped(pile, card ? this.#board.gripOn(card) : null);
  }

  /** @param {Press} press */
  #tap(press) {
    // The cards that a hint rings all make the same move, so there is no need to tell them apart.
    if (press.card?.seat.cramped && !this.#listener.isHolding() && !press.card.element.matches(RINGED)) {
      this.#board.spread(press.card.pile);
      return;
    }
    const grip = this.#gripOf(press);
    this.#board.spread(null);
    this.#listener.tapped(press.card?.pile ?? this.#board.pileAt(press.start), grip);
  }

  /** Abandon the press, and send home any cards that it holds. */
  #end() {
    const drag = this.#press?.drag;
    this.#press = null;
    if (!drag) return;
    drag.release();
    this.#listener.released();
  }

  /**
   * People double-click out of habit, and the second click would play the card beneath.
   * @param {Point} point
   * @param {number} time
   */
  #isSecondClick(point, time) {
    const last = this.#lastTap;
    if (last && time - last.time < DOUBLE_CLICK_MS && distance(point, last.point) < TAP_SLOP) {
      return true;
    }
    this.#lastTap = { point, time };
    return false;
  }

  /**
   * The grip on the pressed card, unless it has been carried off since.
   * @param {Press} press
   */
  #gripOf({ card, start }) {
    return card && card === this.#board.cardAt(start) ? this.#board.gripOn(card) : null;
  }

  /** @param {PointerEvent} event */
  #locate({ clientX, clientY }) {
    const { left, top } = this.#board.element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}

/**
 * A screen reader may lead up to its click with a press at the centre of a card, which another covers.
 * @param {PointerEvent} event
 */
function isSimulated({ pointerId, width, target, clientX, clientY }) {
  if (pointerId === -1) return true;
  const card = target instanceof Element && width <= 1 ? target.closest(".card:not(.flying)") : null;
  return card !== null && !card.contains(document.elementFromPoint(clientX, clientY));
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

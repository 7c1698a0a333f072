// Messages to the player. They never take the focus or stand in the way of a move.

import { overlap } from "../../board/geometry.js";
import { button, create, find } from "../../lib/dom.js";

/**
 * @typedef {"remark" | "advice" | "waiting" | "finish" | "stuck" | "offline" | "guide"} Topic
 *   There is at most one notice on each.
 * @typedef {{label: string, run: () => void}} Offer
 */

/** Long enough to read a sentence twice. A remark that has a button stays until the next move. */
const REMARK_MS = 7000;
/** Where notices may lie on the felt, the most natural first. */
const CORNERS = ["bottom", "bottom right", "bottom left", "top right", "top left"];
const POINTED_OUT = "[data-hint], [data-mistake]";

export class Notices {
  /** @type {((notice: HTMLElement) => void)[]} Each is told of every new notice. */
  onShow = [];
  #region = find(".notices", HTMLElement);
  #timer = 0;

  /**
   * @param {Topic} topic
   * @param {string} text
   * @param {...Offer} offers
   */
  show(topic, text, ...offers) {
    const notice = create("p", "notice", create("span", "", text));
    const buttons = offers.map(({ label, run }) => button(label, run));
    if (buttons.length > 0) notice.append(create("span", "offers", ...buttons));
    this.put(topic, notice);
    if (topic === "remark" && buttons.length === 0) {
      this.#timer = setTimeout(() => notice.remove(), REMARK_MS);
    }
  }

  /**
   * @param {Topic} topic
   * @param {HTMLElement} notice
   */
  put(topic, notice) {
    this.clear(topic);
    notice.dataset.topic = topic;
    // The style sheet hides the table's own suggestions when they come after the solver's.
    if (topic === "advice") this.#region.prepend(notice);
    else this.#region.append(notice);
    this.#findRoom();
    for (const listener of this.onShow) listener(notice);
  }

  /** @param {Topic} topic */
  clear(topic) {
    if (topic === "remark") clearTimeout(this.#timer);
    this.#region.querySelector(`[data-topic="${topic}"]`)?.remove();
  }

  /** The cards have moved under a notice that outlasts a move. Advice stays put: see `stepAside`. */
  makeWay() {
    const first = this.#region.querySelector("[data-topic]");
    if (first && !first.matches('[data-topic="advice"]')) this.#findRoom();
  }

  /** Move only if a card that is pointed out is covered: the player may be reaching for a button. */
  stepAside() {
    if (this.#covered(boxesOf(POINTED_OUT)) > 0) this.#findRoom();
  }

  /** Go where the least is covered of what is pointed out, and then of the other piles. */
  #findRoom() {
    const subjects = boxesOf(POINTED_OUT);
    const piles = boxesOf(".pile:not(:empty)");
    const trials = CORNERS.map((corner) => {
      this.#region.dataset.corner = corner;
      return { corner, subjects: this.#covered(subjects), piles: this.#covered(piles) };
    });
    trials.sort((a, b) => a.subjects - b.subjects || a.piles - b.piles);
    this.#region.dataset.corner = trials[0]?.corner;
  }

  /** @param {DOMRect[]} boxes */
  #covered(boxes) {
    const own = this.#region.getBoundingClientRect();
    return Math.round(boxes.reduce((area, box) => area + overlap(own, box), 0));
  }
}

/** @param {string} selector */
function boxesOf(selector) {
  // A card may be in flight, but its pile's box is already where the card will land.
  return [...document.querySelectorAll(selector)].map((element) =>
    (element.closest(".pile") ?? element).getBoundingClientRect(),
  );
}

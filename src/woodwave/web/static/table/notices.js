// Messages to the player. They never take the focus or stand in the way of a move.

import { create, find } from "./dom.js";

/**
 * @typedef {"remark" | "stuck" | "offline"} Topic There is at most one notice on each.
 * @typedef {{label: string, run: () => void}} Offer
 */

/** Long enough to read a sentence twice. A remark that has a button stays until the next move. */
const REMARK_MS = 7000;

export class Notices {
  #region = find(".notices", HTMLElement);
  #timer = 0;

  /**
   * @param {Topic} topic
   * @param {string} text
   * @param {Offer} [offer]
   */
  show(topic, text, offer) {
    this.clear(topic);
    const notice = create("p", "notice", create("span", "", text));
    notice.dataset.topic = topic;
    if (offer) {
      const button = notice.appendChild(create("button", "", offer.label));
      button.addEventListener("click", offer.run);
    } else if (topic === "remark") {
      this.#timer = setTimeout(() => notice.remove(), REMARK_MS);
    }
    this.#region.append(notice);
  }

  /** @param {Topic} topic */
  clear(topic) {
    if (topic === "remark") clearTimeout(this.#timer);
    this.#region.querySelector(`[data-topic="${topic}"]`)?.remove();
  }
}

// One card on the table.

import catalogue from "../../../sentences.json" with { type: "json" };
import { create } from "../lib/dom.js";
import { speaker } from "../rules/sentences.js";
import { cardName, picture } from "./deck.js";

/** @import { Face } from "./deck.js" */
/** @import { Seat } from "./fan.js" */
/** @import { Point, Spot } from "./types.js" */

const say = speaker(catalogue.board);

export class Card {
  element = create("div", "card");
  /** @type {string | null} Null while it is face down. */
  code = null;
  /** @type {Face | null} */
  face = null;
  /** The pile that it belongs to, even if it is still on its way there. */
  pile = "";
  /** @type {Point} That pile's corner, from which the element is positioned. */
  anchor = { x: 0, y: 0 };
  /** @type {Seat} Where it comes to rest. */
  seat = { x: 0, y: 0, z: 0, cramped: false };
  /** @type {Spot} Where it is drawn now. */
  at = this.seat;

  /**
   * @param {string | null} code
   * @param {Face} face
   */
  paint(code, face) {
    if (code === this.code && face === this.face) return;
    this.code = code;
    this.face = face;
    const { element } = this;
    element.replaceChildren(picture(code, face));
    if (!element.hasAttribute("role")) element.setAttribute("role", "img");
    element.setAttribute("aria-label", code ? cardName(code.charAt(0), code.charAt(1)) : say("face_down"));
    if (code) element.dataset.card = code;
    else delete element.dataset.card;
  }

  /** @param {Spot} spot */
  draw(spot) {
    this.at = spot;
    this.element.style.translate = `${spot.x - this.anchor.x}px ${spot.y - this.anchor.y}px`;
    this.element.style.zIndex = String(spot.z);
  }

  /**
   * @param {"flying" | "held" | "undealt" | "stacked" | "buried" | "shaded" | "movable" | "picked"} state
   * @param {boolean} on
   */
  mark(state, on) {
    this.element.classList.toggle(state, on);
  }
}

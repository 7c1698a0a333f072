// Roles and names for a screen reader that browses the piles, or explores them by touch.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { isWasteOpen } from "../../../lib/appearance.js";
import { STOCK, isFoundation } from "../../../lib/moves.js";
import { speaker } from "../../../rules/sentences.js";
import { destinations, outline } from "./descriptions.js";

/** @import { Surface } from "../../types.js" */

const say = speaker(catalogue.access);

/** @param {Surface} table */
export function label({ board, view, piles, selection, marks }) {
  const { accepting } = selection;
  for (const pile of piles) {
    const { id, cards } = pile;
    const accepts = accepting.includes(id) ? say("accepts") : "";
    // With no card to press, the pile itself is the button.
    write(board.elementOf(id), {
      role: id === STOCK || cards.length === 0 ? "button" : "group",
      "aria-label": outline(view, pile),
      "aria-description": accepts || (id === STOCK ? marks.stockInWords() : ""),
    });
    for (const card of board.cardsIn({ source: id, count: cards.length })) {
      const grip = board.gripOn(card);
      // The pile's name counts its face-down cards, and a foundation's top card implies the rest.
      const isImplied = !card.code || (!grip && (isFoundation(id) || isClosed(board, id)));
      const isPicked = grip && grip.source === selection.grip?.source && grip.count === selection.grip.count;
      const canMove = card.element.classList.contains("movable");
      write(card.element, {
        role: grip ? "button" : "img",
        "aria-hidden": isImplied ? "true" : "",
        "aria-description": isPicked
          ? say("is_picked_up")
          : accepts || (canMove ? destinations(view, grip, marks.grades) : ""),
      });
    }
  }
}

/**
 * Whether the player has chosen to know only this pile's top card.
 * @param {Surface["board"]} board
 * @param {string} pile
 */
export function isClosed(board, pile) {
  return Boolean(board.geometry.sites.get(pile)?.readable) && !isWasteOpen();
}

/**
 * Touches only what differs, since a screen reader may remark on any write.
 * @param {Element | undefined} element
 * @param {Record<string, string>} attributes An empty value removes one.
 */
function write(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (!element || (element.getAttribute(name) ?? "") === value) continue;
    if (value) element.setAttribute(name, value);
    else element.removeAttribute(name);
  }
}

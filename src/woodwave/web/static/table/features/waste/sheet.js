// Fills the waste's dialog: its cards from the top down, and the table of unseen cards.

import { picture } from "../../../board/deck.js";
import { create, find } from "../../../lib/dom.js";
import { WASTE, cardsOf } from "../../../lib/moves.js";
import { GAMES } from "../../../rules/games.js";
import { counted, named } from "../access/descriptions.js";
import { countUnseen } from "./unseen.js";

/** @import { Surface } from "../../types.js" */

/** @param {Surface} table */
export function fillSheet({ piles, view }) {
  const cards = [...cardsOf(piles, WASTE)].reverse();
  find("#waste-size", HTMLElement).textContent =
    cards.length > 0 ? `${counted(cards.length)}, from the top down` : "The waste is empty";
  find(".waste-cards", HTMLElement).replaceChildren(...cards.map(listed));

  for (const row of document.querySelectorAll(".unseen [data-suits]")) {
    const counts = countUnseen(GAMES[view.game].pack, piles, row.getAttribute("data-suits") ?? "");
    for (const cell of row.querySelectorAll("td")) cell.remove();
    row.append(...counts.map((count) => create("td", count === 0 ? "none" : "", String(count))));
  }
}

/** @param {string | null} code */
function listed(code) {
  return create("li", "", picture(code, "large"), create("span", "visually-hidden", named(code)));
}

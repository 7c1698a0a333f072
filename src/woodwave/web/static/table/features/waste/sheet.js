// Fills the waste's dialog: its cards from the top down, and the table of unseen cards.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { picture } from "../../../board/deck.js";
import { arrangement } from "../../../lib/appearance.js";
import { create, find } from "../../../lib/dom.js";
import { WASTE, cardsOf } from "../../../lib/moves.js";
import { GAMES } from "../../../rules/games.js";
import { speaker } from "../../../rules/sentences.js";
import { named } from "../access/descriptions.js";
import { countUnseen } from "./unseen.js";

/** @import { Surface } from "../../types.js" */

const say = speaker(catalogue.table);

/** @param {Surface} table */
export function fillSheet({ piles, view }) {
  const cards = [...cardsOf(piles, WASTE)].reverse();
  find("#waste-size", HTMLElement).textContent = say("waste_size", { count: cards.length });
  find(".waste-cards", HTMLElement).replaceChildren(...cards.map(listed));

  for (const row of document.querySelectorAll(".unseen [data-suits]")) {
    const counts = countUnseen(GAMES[view.game].pack, piles, row.getAttribute("data-suits") ?? "");
    for (const cell of row.querySelectorAll("td")) cell.remove();
    row.append(...counts.map((count) => create("td", count === 0 ? "none" : "", String(count))));
  }
}

/** @param {string | null} code */
function listed(code) {
  const face = arrangement().largeFaces ? "bold" : "large";
  return create("li", "", picture(code, face), create("span", "visually-hidden", named(code)));
}

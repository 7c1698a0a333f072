// The game's costliest decisions: as a list in the summary, and as tabs.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { create, fill, find } from "../../lib/dom.js";
import { speaker } from "../../rules/sentences.js";
import { fallOf, themeOf } from "./wording.js";

/** @import { PlacedMark } from "./marks.js" */

const say = speaker(catalogue.review);

/** @param {PlacedMark[]} marks */
export function costliestOf(marks) {
  return marks.filter(({ rank }) => rank).sort((a, b) => a.rank - b.rank);
}

/**
 * @param {PlacedMark[]} costliest
 * @param {(mark: PlacedMark) => void} choose
 * @returns {HTMLElement[]} Their tabs.
 */
export function listCostliest(costliest, choose) {
  const buttonFor = (/** @type {PlacedMark} */ mark, /** @type {(Node | string)[]} */ ...words) => {
    const button = create("button", "", create("span", "swing costliest", String(mark.rank)), ...words);
    button.addEventListener("click", () => choose(mark));
    return button;
  };
  const rows = costliest.map((mark) => {
    const move = create("b", "", say("move_number", { number: mark.number }));
    const theme = create("span", "theme", themeOf(mark)?.name ?? say("move", { move: mark.text }));
    return create(
      "li",
      "",
      buttonFor(mark, " ", move, " ", create("span", "fall", fallOf(mark)), " ", theme),
    );
  });
  find("#costliest ol", HTMLElement).replaceChildren(...rows);
  find("#costliest", HTMLElement).hidden = rows.length === 0;
  fill("costliest", say("costliest", { count: rows.length }));

  const tabs = costliest.map((mark) => {
    const tab = buttonFor(mark);
    tab.title = say("costly_tab", { rank: mark.rank, number: mark.number });
    tab.setAttribute("aria-label", tab.title);
    return tab;
  });
  find(".costly-tabs", HTMLElement).replaceChildren(...tabs);
  return tabs;
}

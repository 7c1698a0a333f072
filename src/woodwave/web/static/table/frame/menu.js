// The dialog behind the deal number: deal by level or by number, and the way to everything else.

import { create, find, setUpDialog } from "../../lib/dom.js";
import { countMoves } from "../../lib/moves.js";
import { LAST_DEAL, parseDealNumber } from "../../rules/shuffle.js";

/** @import { GameState, TablePreferences } from "../../lib/protocol.js" */
/** @import { Deal } from "../types.js" */

const MOST_UNFINISHED = 5;
const NO_SUCH_DEAL = `Type a deal number from 1 to ${LAST_DEAL.toLocaleString("en-US")}.`;

/** @param {(deal: Deal) => void} onDeal */
export function setUpMenu(onDeal) {
  const dialog = find(".deals", HTMLDialogElement);
  const form = find(".deal-form", HTMLFormElement);
  const input = find("#deal-number", HTMLInputElement);

  setUpDialog(dialog, find(".open-menu", HTMLButtonElement));
  dialog.addEventListener("close", () => form.reset());
  // The menu closes first, so that the dialog that follows gives the focus back to the menu's button.
  for (const button of dialog.querySelectorAll("[data-open]")) {
    button.addEventListener("click", () => dialog.close(), { capture: true });
  }
  for (const button of dialog.querySelectorAll("[data-level]")) {
    button.addEventListener("click", () => {
      dialog.close();
      onDeal({ action: "deal", level: /** @type {Deal["level"]} */ (button.getAttribute("data-level")) });
    });
  }
  input.addEventListener("input", () => {
    input.setCustomValidity(parseDealNumber(input.value) ? "" : NO_SUCH_DEAL);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const deal = parseDealNumber(input.value);
    if (!deal) return;
    onDeal({ action: "deal", deal });
    dialog.close();
  });
}

/** @param {GameState[]} games For a page from the cache, which the server has not given this list. */
export function listUnfinished(games) {
  const rows = games.flatMap(({ id, game, deal, steps, cursor, is_open, win }) => {
    const moves = countMoves(steps.slice(0, cursor));
    if (!is_open || win || moves === 0) return [];
    const count = create("small", "", `${moves} move${moves === 1 ? "" : "s"}`);
    const link = create("a", "", deal ? `Deal ${deal} ` : "Custom deal ", count);
    link.href = `/${game}?id=${id}`;
    link.dataset.deal = String(deal ?? "");
    return [create("li", "", link)];
  });
  if (rows.length === 0) return;
  const list = create("ul", "links unfinished", ...rows.slice(0, MOST_UNFINISHED));
  find(".dealing", HTMLElement).append(create("h3", "", "Unfinished games"), list);
}

/** @param {TablePreferences} preferences They may be newer than the page's own. */
export function showChoices(preferences) {
  for (const [name, value] of Object.entries(preferences)) {
    for (const input of document.getElementsByName(name)) {
      if (input instanceof HTMLInputElement) input.checked = value === true || value === input.value;
    }
  }
}

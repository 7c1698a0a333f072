// The dialog behind the deal number: deal by level or by number, and the way to everything else.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { find, setUpDialog } from "../../lib/dom.js";
import { speaker } from "../../rules/sentences.js";
import { LAST_DEAL, parseDealNumber } from "../../rules/shuffle.js";

/** @import { TablePreferences } from "../../lib/protocol.js" */
/** @import { Deal } from "../types.js" */

const say = speaker(catalogue.table);

const NO_SUCH_DEAL = say("type_a_deal", { last: LAST_DEAL.toLocaleString("en-US") });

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

/** @param {TablePreferences} preferences They may be newer than the page's own. */
export function showChoices(preferences) {
  for (const [name, value] of Object.entries(preferences)) {
    for (const input of document.getElementsByName(name)) {
      if (input instanceof HTMLInputElement) input.checked = value === true || value === input.value;
    }
  }
}

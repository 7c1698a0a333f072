// The dialog behind the deal number: deal by level or by number, and the way to everything else.

import { find, setUpDialog } from "../../lib/dom.js";

/** @import { Deal } from "../types.js" */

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
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onDeal({ action: "deal", deal: input.valueAsNumber });
    dialog.close();
  });
}

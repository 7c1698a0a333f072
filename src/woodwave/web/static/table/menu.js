// The dialog behind the deal number: deal by number, other games, and help.

import { find } from "./dom.js";

/** @param {(deal: number) => void} onDeal */
export function setUpMenu(onDeal) {
  const dialog = find(".menu", HTMLDialogElement);
  const form = find(".deal-form", HTMLFormElement);
  const input = find("#deal-number", HTMLInputElement);

  find(".open-menu", HTMLButtonElement).addEventListener("click", () => {
    form.reset();
    dialog.showModal();
  });
  dialog.addEventListener("click", ({ target }) => {
    // The dialog's content fills it, so only a click on the backdrop has it as the target.
    if (target === dialog) dialog.close();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    onDeal(input.valueAsNumber);
  });
}

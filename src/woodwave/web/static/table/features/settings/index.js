// The Settings dialog: each choice is applied at once, and remembered.

import { changeAppearance } from "../../../lib/appearance.js";
import { find } from "../../../lib/dom.js";
import { label } from "../access/labels.js";
import { Sounds } from "./sounds.js";

/** @import { Surface } from "../../types.js" */

/** @param {Surface} table */
export function install(table) {
  const dialog = find(".settings", HTMLDialogElement);
  const sounds = new Sounds(table);

  document.addEventListener("click", ({ target }) => {
    // The dialog's content fills it, so only a click on the backdrop has it as the target.
    if (target === dialog) dialog.close();
    else if (target instanceof Element && target.closest('[data-open="settings"]')) dialog.showModal();
  });

  dialog.addEventListener("change", ({ target }) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
    const choice = { [name]: type === "checkbox" ? checked : value };
    table.preferences.choose(choice);
    changeAppearance(choice);
    if (name === "large_faces" || name === "left_handed") {
      table.board.refit();
      table.notices.makeWay();
    }
    if (name === "open_waste") label(table);
    if (name === "sound") sounds.sample();
  });
}

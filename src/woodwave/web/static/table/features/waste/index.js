// Looking through the waste, in the games whose layouts allow it. Its caption is the way in, so
// that a tap on its top card still plays that card.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { create, find, setUpDialog } from "../../../lib/dom.js";
import { WASTE } from "../../../lib/moves.js";
import { speaker } from "../../../rules/sentences.js";
import { fillSheet } from "./sheet.js";

/** @import { Surface } from "../../types.js" */

const say = speaker(catalogue.table);

/** @param {Surface} table */
export function install(table) {
  if (!table.board.geometry.sites.get(WASTE)?.readable) return;
  const dialog = find("dialog.waste", HTMLDialogElement);
  const opener = create("button", "open-waste");
  opener.title = say("look_through_waste");
  opener.setAttribute("aria-label", opener.title);
  opener.setAttribute("aria-haspopup", "dialog");
  table.board.slotOf(WASTE)?.prepend(opener);
  find(".waste-key", HTMLElement).hidden = false;

  opener.addEventListener("click", () => fillSheet(table));
  setUpDialog(dialog, opener);
  // The solver's playback, or another tab, may move cards while the dialog is open.
  table.onRender.push(() => {
    if (dialog.open) fillSheet(table);
  });
}

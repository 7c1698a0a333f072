// Import and Delete, on the page about a player's data.

import { find, setUpDialog } from "../lib/dom.js";
import { request } from "../lib/http.js";
import { cameAfter, startAfresh } from "./afresh.js";
import { causeOf, say } from "./notices.js";

/** @import { ImportCounts } from "../lib/protocol.js" */

const MEGABYTE = 1024 * 1024;

const picker = find("#file", HTMLInputElement);
const imported = find("#imported", HTMLElement);
const deleted = find("#deleted", HTMLElement);

find("#import", HTMLButtonElement).addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  picker.value = ""; // Or choosing the same file again would do nothing.
  if (file) importFile(file);
});
setUpDialog(find("#confirm", HTMLDialogElement), find("#delete", HTMLButtonElement));
find("#confirmed", HTMLButtonElement).addEventListener("click", deleteEverything);
if (cameAfter("deleted")) say(deleted, "Everything has been deleted.");

/** @param {File} file */
async function importFile(file) {
  deleted.hidden = true;
  const largest = Number(picker.dataset.largest);
  if (file.size > largest) {
    const most = Math.floor(largest / MEGABYTE);
    say(imported, `This file is too large: the most is ${most} MB. Nothing was imported.`, true);
    return;
  }
  say(imported, "Importing…");
  try {
    // There is no time limit, since a long history on a slow connection may take minutes.
    const upload = { method: "POST", body: file, signal: null };
    say(imported, importText(await request("/import", undefined, upload)));
  } catch (error) {
    say(imported, causeOf(error, "Import the file again: no game will count twice."), true);
  }
}

async function deleteEverything() {
  imported.hidden = true;
  say(deleted, "Deleting…");
  try {
    await request("/player", undefined, { method: "DELETE", signal: null });
  } catch (error) {
    say(deleted, causeOf(error, "Your data may still be there, so try again."), true);
    return;
  }
  await startAfresh("deleted");
}

/** @param {ImportCounts} counts */
function importText({ imported: added, already_here: known }) {
  const games = (/** @type {number} */ count) =>
    `${count.toLocaleString("en")} game${count === 1 ? "" : "s"}`;
  const rest = known ? ` ${games(known)} ${known === 1 ? "was" : "were"} here already.` : "";
  return `Imported ${added ? `${games(added)} and ` : ""}your settings.${rest}`;
}

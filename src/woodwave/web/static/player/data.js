// Import and Delete, on the page about a player's data.

import { find, setUpDialog } from "../lib/dom.js";
import { Rejection, request } from "../lib/http.js";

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
    await request("/player", undefined, { method: "DELETE" });
  } catch (error) {
    say(deleted, causeOf(error, "Your data may still be there, so try again."), true);
    return;
  }
  // A browser that refuses access to one of these has stored nothing in it.
  await Promise.allSettled([clearStorage(), clearCaches()]);
  document.documentElement.dataset.theme = "dark";
  say(deleted, "Everything has been deleted.");
}

async function clearStorage() {
  localStorage.clear();
  sessionStorage.clear();
}

async function clearCaches() {
  await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
}

/** @param {ImportCounts} counts */
function importText({ imported: added, already_here: known }) {
  const games = (/** @type {number} */ count) =>
    `${count.toLocaleString("en")} game${count === 1 ? "" : "s"}`;
  const rest = known ? ` ${games(known)} ${known === 1 ? "was" : "were"} here already.` : "";
  return `Imported ${added ? `${games(added)} and ` : ""}your settings.${rest}`;
}

/**
 * @param {unknown} error
 * @param {string} advice For when the site gave no answer.
 */
function causeOf(error, advice) {
  return error instanceof Rejection ? error.message : `The site did not answer. ${advice}`;
}

/**
 * @param {HTMLElement} notice
 * @param {string} text
 */
function say(notice, text, isProblem = false) {
  notice.textContent = text;
  notice.classList.toggle("problem", isProblem);
  notice.hidden = false;
}

// Starts Practice from what the page carries.

import "../site/time-zone.js";
import { setUpAdviser } from "../adviser/setup.js";
import { changeAppearance } from "../lib/appearance.js";
import { fill, find, setUpDialog } from "../lib/dom.js";
import { CommandLog } from "../saving/command-log.js";
import { TAG, profile } from "../saving/profile.js";
import { Sender } from "../saving/sender.js";
import * as access from "../table/features/access/index.js";
import * as settings from "../table/features/settings/index.js";
import * as waste from "../table/features/waste/index.js";
import { Preferences } from "../table/session/preferences.js";
import { Lesson } from "./lesson.js";
import { PracticeTable } from "./practice-table.js";

/** @import { ExerciseView } from "../lib/protocol.js" */

/** @param {string} name */
const carried = (name) => JSON.parse(find(`script#${name}`, HTMLScriptElement).text);

/** @type {ExerciseView} */
const exercise = carried("exercise");
const chosen = { ...carried("preferences"), ...profile().unsent.preferences };
changeAppearance(chosen);

// Nothing is logged here, but the answers must not overtake play that is still unsent.
const log = new CommandLog(TAG);
await log.read();
const sender = new Sender(log, {});
void sender.flush();
const preferences = new Preferences(chosen, () => void sender.flush());
const table = new PracticeTable(find(".practice", HTMLElement), exercise, preferences);

fill("base", table.view.base ?? "");
const choices = find(".choices", HTMLDialogElement);
setUpDialog(choices, find(".open-choices", HTMLButtonElement));
for (const opener of choices.querySelectorAll("[data-open]")) {
  opener.addEventListener("click", () => choices.close());
}
settings.install(table);
access.installForCards(table);
waste.install(table);
new Lesson(table, exercise, setUpAdviser(), sender);

// What a screen reader announces, through the table's one live region.
// That lies outside the table's root, whose aria-busy would silence it.

import { create, find } from "../../../lib/dom.js";
import { destinations, group, sentences } from "./descriptions.js";
import { narrate } from "./narration.js";

/** @import { Table } from "../../table.js" */
/** @import { Surface } from "../../types.js" */

/** The latest lines stay, for a reader that comes to them late. */
const KEPT = 8;

/** @param {string} text */
export function say(text) {
  if (!text) return;
  const log = find(".spoken", HTMLElement);
  // A new line is heard even if it has the words of the last.
  log.append(create("p", "", text));
  if (log.childElementCount > KEPT) log.firstElementChild?.remove();
}

/** @param {Surface} table */
export function announceChanges(table) {
  // First, so that a move is heard before any notice that it leads to.
  table.onArrival.unshift((view, before, cause) => {
    if (cause) say(narrate(view, before, cause));
  });
  table.notices.onShow.push((notice) => queueMicrotask(() => say(wordsOf(notice))));
  table.selection.onChange.push((grip) => {
    if (!grip) say("Put back.");
    else
      say(
        sentences(
          `picked up ${group(grip.card, grip.count)}`,
          destinations(table.view, grip, table.marks.grades) || "it has no move",
        ),
      );
  });
}

/** @param {Table} table */
export function announceAdvice(table) {
  followVerdict();
  table.liveCoach.onNews = say;
}

/** @param {HTMLElement} notice */
function wordsOf(notice) {
  const buttons = [...notice.querySelectorAll("button")];
  const prose = [...notice.children].filter((child) => !buttons.some((button) => child.contains(button)));
  const text = prose.map((child) => child.textContent).join(" ") || buttons[0]?.title;
  const offers = buttons.map((button) => button.textContent).join(", ");
  return [text, offers && `Button${buttons.length > 1 ? "s" : ""}: ${offers}.`].filter(Boolean).join(" ");
}

/** The verdict after each move is heard only when it changes. */
function followVerdict() {
  const badge = find(".open-solver", HTMLElement);
  let last = "";
  new MutationObserver(() => {
    const { verdict = "" } = badge.dataset;
    if (verdict === "thinking" || verdict === last) return;
    last = verdict;
    if (verdict) say(sentences(badge.textContent?.trim()));
  }).observe(badge, { attributeFilter: ["data-verdict"] });
}

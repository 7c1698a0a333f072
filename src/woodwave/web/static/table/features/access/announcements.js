// What a screen reader announces, through the table's one live region.
// That lies outside the table's root, whose aria-busy would silence it.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { create, find } from "../../../lib/dom.js";
import { speaker } from "../../../rules/sentences.js";
import { aloud, destinations, named, sentences } from "./descriptions.js";
import { narrate } from "./narration.js";

/** @import { Table } from "../../table.js" */
/** @import { Surface } from "../../types.js" */

const say = speaker(catalogue.access);

/** The latest lines stay, for a reader that comes to them late. */
const KEPT = 8;

/** @param {string} text */
export function announce(text) {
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
    if (cause) announce(narrate(view, before, cause));
  });
  table.notices.onShow.push((notice) => queueMicrotask(() => announce(wordsOf(notice))));
  table.selection.onChange.push((grip) => {
    if (!grip) return announce(say("put_back"));
    const { card, count } = grip;
    const prospect = aloud(destinations(table.view, grip, table.marks.grades)) || say("has_no_move");
    return announce(sentences(say("picked_up", { card: named(card), count, more: count - 1 }), prospect));
  });
}

/** @param {Table} table */
export function announceAdvice(table) {
  followVerdict();
  table.liveCoach.onNews = announce;
}

/** @param {HTMLElement} notice */
function wordsOf(notice) {
  const buttons = [...notice.querySelectorAll("button")];
  const prose = [...notice.children].filter((child) => !buttons.some((button) => child.contains(button)));
  const text = prose.map((child) => child.textContent).join(" ") || buttons[0]?.title;
  const offers = buttons.map((button) => button.textContent).join(", ");
  return sentences(text, offers && say("buttons", { count: buttons.length, offers }));
}

/** The verdict after each move is heard only when it changes. */
function followVerdict() {
  const badge = find(".open-solver", HTMLElement);
  let last = "";
  new MutationObserver(() => {
    const { verdict = "" } = badge.dataset;
    if (verdict === "thinking" || verdict === last) return;
    last = verdict;
    if (verdict) announce(aloud(badge.textContent?.trim()));
  }).observe(badge, { attributeFilter: ["data-verdict"] });
}

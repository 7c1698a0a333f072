// The review's panel speaks of one thing at a time: the summary, a move, a line, or hindsight.

import { find } from "../../lib/dom.js";

/** @typedef {"summary" | "move" | "line" | "hindsight"} Topic */

/** @type {((topic: Topic) => void)[]} Each is told of every topic that is opened. */
export const onTopic = [];

const root = find(".replay", HTMLElement);

export function currentTopic() {
  return root.dataset.topic;
}

/**
 * @param {Topic} topic
 * @param {HTMLElement} [tab] The button that stands for it.
 * @param {Element | null} [focused]
 */
export function openTopic(topic, tab = find(`#to-${topic}`, HTMLElement), focused = document.activeElement) {
  root.dataset.topic = topic;
  for (const each of document.querySelectorAll(".topics button")) {
    each.setAttribute("aria-current", String(each === tab));
  }
  find(".notes", HTMLElement).scrollTop = 0;
  // A button that has gone with its topic would drop the focus.
  if (focused?.getClientRects().length === 0) tab.focus();
  for (const listener of onTopic) listener(topic);
}

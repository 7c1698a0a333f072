// Keeps the keyboard's focus somewhere that can be seen and used.

import { find } from "../../../lib/dom.js";

/** @import { Surface } from "../../types.js" */

/**
 * @param {Surface} table
 * @param {HTMLElement} cursor
 */
export function keepFocus(table, cursor) {
  const win = document.querySelector(".win");
  /** @type {Element | null} What the keyboard last brought the focus to. */
  let last = null;

  const rescue = () => {
    const isCovered = win?.hasAttribute("hidden") === false;
    if (cursor.hidden !== isCovered) cursor.hidden = isCovered;
    if (!last || ![last, document.body].some((element) => element === document.activeElement)) return;
    if (last.isConnected && !last.matches(":disabled") && !last.closest("[hidden], dialog:not([open])"))
      return;
    const refuge = isCovered ? win?.querySelector("button") : cursor;
    refuge?.focus();
  };
  document.addEventListener("keydown", () => (last = document.activeElement), true);
  document.addEventListener("focusin", () => (last &&= document.activeElement));
  document.addEventListener("pointerdown", () => (last = null), true);
  // Buttons are disabled and notices removed all over the table, so watch for the effect.
  const observer = new MutationObserver(rescue);
  observer.observe(table.root, { subtree: true, attributeFilter: ["hidden", "disabled", "open"] });
  observer.observe(find(".notices", HTMLElement), { childList: true });
  rescue();

  // With the focus nowhere, as after a click on the cards, an arrow key brings it to the table.
  document.addEventListener("keydown", (event) => {
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey);
    if (event.target === document.body && isPlain && event.key.startsWith("Arrow")) cursor.focus();
  });
}

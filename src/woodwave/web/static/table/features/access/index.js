// Play by keyboard and by screen reader: see docs/play/accessibility.md.

import { find } from "../../../lib/dom.js";
import { announceAdvice, announceChanges } from "./announcements.js";
import { Cursor } from "./cursor.js";
import { keepFocus } from "./focus.js";
import { Keyboard } from "./keyboard.js";
import { label } from "./labels.js";

/** @import { Table } from "../../table.js" */
/** @import { Surface } from "../../types.js" */

/** @param {Table} table */
export function install(table) {
  installForCards(table);
  announceAdvice(table);
}

/** @param {Surface} table */
export function installForCards(table) {
  const cursor = new Cursor(table);
  const refresh = () => {
    label(table);
    cursor.draw();
  };
  table.onRender.push(refresh);
  table.selection.onChange.push(refresh);
  table.marks.onShow.push(refresh);
  new ResizeObserver(refresh).observe(table.board.element);
  refresh();

  new Keyboard(table, cursor);
  keepFocus(table, cursor.element);
  announceChanges(table);
  setUpHelp(cursor.element);
}

/** @param {HTMLElement} cursor */
function setUpHelp(cursor) {
  const sheet = find("dialog.keys", HTMLDialogElement);
  document.addEventListener("keydown", ({ key, target }) => {
    if (key === "?" && (target === cursor || target === document.body)) sheet.showModal();
  });
  document.addEventListener("click", ({ target }) => {
    if (target === sheet) sheet.close();
    if (!(target instanceof Element) || !target.closest('[data-open="keys"]')) return;
    target.closest("dialog")?.close();
    sheet.showModal();
  });
}

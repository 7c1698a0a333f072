// Starts the table from what the page carries.

import { find } from "./dom.js";
import { Table } from "./table.js";

/** @import { Layout, View } from "./types.js" */

const root = find(".table", HTMLElement);
/** @type {View} */
const view = JSON.parse(find("#view", HTMLScriptElement).text);
/** @type {{layout: Layout}} */
const { layout } = await import(root.dataset.layout ?? "");

const { notices } = new Table(root, view, layout);

const unfinished = document.querySelector(".unfinished a");
if (root.dataset.notice) {
  notices.show("remark", root.dataset.notice);
} else if (!view.saved && unfinished instanceof HTMLAnchorElement) {
  notices.show("remark", `Your game of deal ${unfinished.dataset.deal} is kept for you.`, {
    label: "Resume it",
    run: () => location.assign(unfinished.href),
  });
}

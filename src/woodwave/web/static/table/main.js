// Starts the table from what the page carries.

import { find } from "./dom.js";
import * as access from "./access/index.js";
import * as guide from "./guide/index.js";
import * as offline from "./offline/index.js";
import * as settings from "./settings/index.js";
import * as sharing from "./sharing/index.js";
import { Table } from "./table.js";

/** @import { Layout, View } from "./types.js" */

const root = find(".table", HTMLElement);
/** @type {View} */
const view = JSON.parse(find("#view", HTMLScriptElement).text);
/** @type {{layout: Layout}} */
const { layout } = await import(root.dataset.layout ?? "");

const table = new Table(root, view, layout);
const { notices } = table;
for (const feature of [settings, access, sharing, offline, guide]) feature.install(table);

const unfinished = document.querySelector(".unfinished a");
if (root.dataset.notice) {
  notices.show("remark", root.dataset.notice);
} else if (!view.saved && unfinished instanceof HTMLAnchorElement) {
  notices.show("remark", `Your game of deal ${unfinished.dataset.deal} is kept for you.`, {
    label: "Resume it",
    run: () => location.assign(unfinished.href),
  });
}

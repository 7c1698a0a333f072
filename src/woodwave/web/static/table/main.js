// Starts the table from what the page carries.

import { LAYOUTS } from "../board/layouts.js";
import { find } from "../lib/dom.js";
import { labelPage } from "./frame/address-bar.js";
import { Table } from "./table.js";
import * as access from "./features/access/index.js";
import * as guide from "./features/guide/index.js";
import * as offline from "./features/offline/index.js";
import * as settings from "./features/settings/index.js";
import * as sharing from "./features/sharing/index.js";
import * as waste from "./features/waste/index.js";

/** @import { View } from "../lib/protocol.js" */

const root = find(".table", HTMLElement);
/** @type {View} */
const view = JSON.parse(find("#view", HTMLScriptElement).text);
const layout = LAYOUTS[view.game];

labelPage(view);
const table = new Table(root, view, layout);
const { notices } = table;
for (const feature of [settings, access, sharing, offline, guide, waste]) feature.install(table);

const unfinished = document.querySelector(".unfinished a");
if (root.dataset.notice) {
  notices.show("remark", root.dataset.notice);
} else if (!view.saved && unfinished instanceof HTMLAnchorElement) {
  const { deal } = unfinished.dataset;
  notices.show("remark", `Your ${deal ? `game of deal ${deal}` : "custom deal"} is kept for you.`, {
    label: "Resume it",
    run: () => location.assign(unfinished.href),
  });
}

// Sharing a game, and pasting a position.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { find } from "../../../lib/dom.js";
import { speaker } from "../../../rules/sentences.js";
import { setUpPaste, solveIfAsked } from "./paste.js";
import { setUpShare } from "./share.js";

/** @import { Table } from "../../table.js" */

const say = speaker(catalogue.sharing);

/** @param {Table} table */
export function install(table) {
  setUpShare(table);
  setUpPaste(table);
  solveIfAsked(table);

  const updateWinPanel = () => {
    find(".to-replay", HTMLAnchorElement).href = `/history/${table.view.id}`;
    find(".afterwards button", HTMLButtonElement).textContent = table.view.daily
      ? say("share_result")
      : say("share");
  };
  updateWinPanel();
  table.onArrival.push(updateWinPanel);
}

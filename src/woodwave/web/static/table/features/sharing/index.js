// Sharing a game, and pasting a position.

import { find } from "../../../lib/dom.js";
import { setUpPaste, solveIfAsked } from "./paste.js";
import { setUpShare } from "./share.js";

/** @import { Table } from "../../table.js" */

/** @param {Table} table */
export function install(table) {
  setUpShare(table);
  setUpPaste(table);
  solveIfAsked(table);

  const updateWinPanel = () => {
    find(".to-replay", HTMLAnchorElement).href = `/history/${table.view.id}`;
    find(".afterwards button", HTMLButtonElement).textContent = table.view.daily ? "Share result" : "Share";
  };
  updateWinPanel();
  table.onArrival.push(updateWinPanel);
}

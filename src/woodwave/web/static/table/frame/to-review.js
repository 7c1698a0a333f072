// The way from the end of a game to its review.

import { find } from "../../lib/dom.js";

/** @import { Offer } from "./notices.js" */
/** @import { Table } from "../table.js" */

const NO_CONNECTION = "A review needs a connection. You can open it from History later.";
const NOT_TAKEN = "There is no review of this game until the server has taken its moves.";

/**
 * @param {Table} table
 * @param {string} label
 * @param {string} id
 * @returns {Offer}
 */
export function reviewOffer(table, label, id) {
  return { label, run: () => void openReview(table, id) };
}

/** @param {Table} table */
export function setUpReviewOfWin(table) {
  find(".to-replay", HTMLAnchorElement).addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void openReview(table, table.view.id);
  });
}

/**
 * The server makes the page, so the game's last moves must reach it first.
 * @param {Table} table
 * @param {string} id
 */
async function openReview(table, id) {
  const { sync, notices } = table;
  const isAnswered = (await sync.sender.flush()) && navigator.onLine;
  if (isAnswered && !sync.log.hasCommandsFor(id)) location.assign(`/history/${id}#review`);
  else notices.show("remark", isAnswered ? NOT_TAKEN : NO_CONNECTION);
}

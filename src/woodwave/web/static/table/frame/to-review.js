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
async function openReview({ sync, notices }, id) {
  const isAnswered = await sync.sender.flush();
  if (!isAnswered || !navigator.onLine) notices.show("remark", NO_CONNECTION);
  else if (sync.log.hasCommandsFor(id)) notices.show("remark", NOT_TAKEN);
  else location.assign(`/history/${id}`);
}

// The way from the end of a game to its review.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { find } from "../../lib/dom.js";
import { speaker } from "../../rules/sentences.js";
import { departFor } from "../session/departing.js";

/** @import { Offer } from "./notices.js" */
/** @import { Table } from "../table.js" */

const say = speaker(catalogue.to_review);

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
 * @param {Table} table
 * @param {string} id
 */
async function openReview({ sync, notices }, id) {
  const obstacle = await departFor(sync, id, `/history/${id}#review`);
  if (obstacle) notices.show("remark", say(obstacle));
}

// Keeps the address, the title and the feedback link true to the game on the table.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { find } from "../../lib/dom.js";
import { speaker } from "../../rules/sentences.js";

/** @import { View } from "../../lib/protocol.js" */
/** @import { Command, Deal } from "../types.js" */

const say = speaker(catalogue.table);

/**
 * @param {View} view
 * @param {View} before
 * @param {Command | Deal | null} cause
 */
export function updateAddress(view, before, cause) {
  if (cause?.action === "deal") {
    showAddress(view.game, cause.deal);
  } else if (cause?.action === "resume") {
    history.replaceState(
      null,
      "",
      view.daily ? `/${view.game}/daily/${view.daily}` : `/${view.game}?id=${view.id}`,
    );
  } else if (view.mode !== before.mode) {
    // Otherwise a reload would ask for the mode that the player has just left.
    const url = new URL(location.href);
    url.searchParams.delete("auto");
    history.replaceState(null, "", url);
  }
  labelPage(view);
}

/**
 * @param {string} game
 * @param {number} [deal] The number that the player asked for.
 */
export function showAddress(game, deal) {
  history.replaceState(null, "", deal ? `/${game}/${deal}` : `/${game}`);
}

/** @param {View} view */
export function labelPage(view) {
  document.title = say("page_title", { name: nameOf(view) });
  const query = new URLSearchParams({ game: view.game, id: view.id });
  if (view.deal) query.set("deal", String(view.deal));
  if (view.mode) query.set("auto", view.mode);
  find(".feedback", HTMLAnchorElement).search = String(query);
}

/**
 * The game and its cards, as in "Wood, deal 617".
 * @param {View} view
 */
export function nameOf({ deal, daily }) {
  const game = find("h1", HTMLElement).textContent ?? "";
  if (daily) return say("name_of_daily", { game, day: daily });
  return deal ? say("name_of_deal", { game, deal }) : say("name_of_custom", { game });
}

// Keeps the address, the title and the feedback link true to the game on the table.

import { find } from "./dom.js";

/** @import { Command, Deal, View } from "./types.js" */

/**
 * @param {View} view
 * @param {View} before
 * @param {Command | Deal | null} cause
 */
export function updateAddress(view, before, cause) {
  if (cause?.action === "deal") {
    history.replaceState(null, "", `/${view.game}${cause.deal ? `/${view.deal}` : ""}`);
    document.title = `${find("h1", HTMLElement).textContent}, deal ${view.deal} · Woodwave`;
  } else if (view.mode !== before.mode) {
    // Otherwise a reload would ask for the mode that the player has just left.
    const url = new URL(location.href);
    url.searchParams.delete("auto");
    history.replaceState(null, "", url);
  }
  const query = new URLSearchParams({ game: view.game, deal: String(view.deal), id: view.id });
  if (view.mode) query.set("auto", view.mode);
  find(".feedback", HTMLAnchorElement).search = String(query);
}

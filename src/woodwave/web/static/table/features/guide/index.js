// Offers the guided first game, and starts it.

import { button, create, find } from "../../../lib/dom.js";
import { changeProfile } from "../../../saving/profile.js";
import { Guide } from "./guide.js";

/** @import { Table } from "../../table.js" */
/** @import { Script } from "./script.js" */

/** In the address for as long as the guide runs, so that a reload carries on with it. */
const RUNNING = "guide";
const MOST_REMEMBERED = 8;

/** @param {Table} table */
export function install(table) {
  const carrier = document.querySelector("script#guide");
  if (!(carrier instanceof HTMLScriptElement)) return;
  /** @type {Script} */
  const script = JSON.parse(carrier.text);
  const { game, deal, saved } = table.view;
  const seen = () => table.preferences.chosen.guides_seen;
  const remember = () => {
    if (!seen().includes(game)) table.preferences.choose({ guides_seen: [...seen(), game] });
  };
  const start = () => {
    const query = new URLSearchParams({ ...(script.mode && { auto: script.mode }), [RUNNING]: "1" });
    location.assign(`/${game}/${script.deal}?${query}`);
  };
  const end = () => {
    if (new URLSearchParams(location.search).has(RUNNING)) {
      // By its number, a reload could find the player's own game of this deal.
      const { id, saved: isSaved } = table.view;
      history.replaceState(null, "", isSaved ? `/${game}?id=${id}` : location.pathname);
    }
    remember();
  };

  find('[data-open="guide"]', HTMLButtonElement).addEventListener("click", start);
  const isPlain = location.pathname === `/${game}` && !location.search;
  if (deal === script.deal && new URLSearchParams(location.search).has(RUNNING)) {
    // Once its game is saved, the address names it, or a reload would begin the guide again.
    table.onArrival.push(({ id }) => {
      const url = new URL(location.href);
      if (url.searchParams.has(RUNNING)) url.searchParams.set("id", id);
      history.replaceState(null, "", url);
    });
    changeProfile((known) => (known.guided = [...known.guided, table.view.id].slice(-MOST_REMEMBERED)));
    new Guide(table, script, end);
  } else if (isPlain && !saved && "newcomer" in carrier.dataset && !seen().includes(game)) {
    offer(table, start, remember);
  }
}

/**
 * A remark, so that it leaves with the player's first move.
 * @param {Table} table
 * @param {() => void} accept
 * @param {() => void} decline
 */
function offer({ notices }, accept, decline) {
  const dismiss = () => {
    decline();
    notices.clear("remark");
    find(".open-menu", HTMLButtonElement).focus();
  };
  const answers = create("span", "offers", button("Guide me", accept), button("No thanks", dismiss));
  notices.put("remark", create("p", "notice invitation", create("span", "", "New here?"), answers));
}

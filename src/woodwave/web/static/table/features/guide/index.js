// Offers the guided first game, and starts it.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { button, create, find } from "../../../lib/dom.js";
import { speaker } from "../../../rules/sentences.js";
import { changeProfile, profile } from "../../../saving/profile.js";
import { Guide } from "./guide.js";

/** @import { Table } from "../../table.js" */
/** @import { Script } from "./script.js" */

const say = speaker(catalogue.guide);

/** In the address that starts the guide. */
const RUNNING = "guide";
const MOST_REMEMBERED = 8;

/** @param {Table} table */
export function install(table) {
  const carrier = document.querySelector("script#guide");
  if (!(carrier instanceof HTMLScriptElement)) return;
  /** @type {Script} */
  const script = JSON.parse(carrier.text);
  const { id, game, deal, saved } = table.view;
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
      const { view } = table;
      history.replaceState(null, "", view.saved ? `/${game}?id=${view.id}` : location.pathname);
    }
    changeProfile((known) => (known.guiding = known.guiding.filter((other) => other !== id)));
    remember();
  };

  find('[data-open="guide"]', HTMLButtonElement).addEventListener("click", start);
  const isPlain = location.pathname === `/${game}` && !location.search;
  const isAskedFor = deal === script.deal && new URLSearchParams(location.search).has(RUNNING);
  if (isAskedFor || profile().guiding.includes(id)) {
    // Once its game is saved, the address names it, or a reload would begin the guide again.
    table.onArrival.push((view) => {
      const url = new URL(location.href);
      if (url.searchParams.has(RUNNING)) url.searchParams.set("id", view.id);
      history.replaceState(null, "", url);
    });
    const withThis = (/** @type {string[]} */ ids) =>
      [...ids.filter((other) => other !== id), id].slice(-MOST_REMEMBERED);
    changeProfile((known) => {
      known.guided = withThis(known.guided);
      known.guiding = withThis(known.guiding);
    });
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
  const answers = create("span", "offers", button(say("accept"), accept), button(say("decline"), dismiss));
  notices.put("remark", create("p", "notice invitation", create("span", "", say("invitation")), answers));
}

// Names the game on the service worker's copy of the page, which was made for none.

import catalogue from "../../../sentences.json" with { type: "json" };
import { create, find } from "../lib/dom.js";
import { speaker } from "../rules/sentences.js";

/** @import { ShownReplay } from "./shown.js" */

const say = speaker(catalogue.replay_offline);

/** @param {ShownReplay} replay */
export function showHeading({ deal, play }) {
  const fields = { game: play.game.title, deal: deal ?? "" };
  const cards = create("small", "", say(deal ? "heading_deal" : "heading_pasted", fields));
  find(".replay-heading h1", HTMLElement).replaceChildren(`${fields.game} `, cards);
  document.title = say(deal ? "title_deal" : "title_pasted", fields);
}

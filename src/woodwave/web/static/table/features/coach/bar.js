// The strip under the felt, with the live chance and the key to the marks.

import { fill, find } from "../../../lib/dom.js";
import { percentage } from "./chances.js";

/** @import { Chance } from "./chances.js" */

export class Bar {
  #element = find(".coach-bar", HTMLElement);
  #chance = find(".coach-bar .chance", HTMLElement);
  #legend = find(".coach-bar .legend", HTMLElement);

  /** @param {{chance: boolean, grades: boolean}} wanted */
  arrange({ chance, grades }) {
    this.#element.hidden = !chance && !grades;
    this.#chance.hidden = !chance;
    this.#legend.hidden = !grades;
  }

  /** @param {Chance | "waiting" | "missing"} answer The meter stays while it waits, so as not to flicker. */
  show(answer) {
    const isKnown = typeof answer === "object";
    this.#chance.dataset.answer = isKnown ? "known" : answer;
    fill("chance", isKnown ? percentage(answer) : { waiting: "…", missing: "–" }[answer]);
    if (answer !== "waiting")
      this.#chance.style.setProperty("--chance", String(isKnown ? (answer.chance ?? 0) : 0));
  }
}

// The solver's buttons: Hint, the sheet with the other questions, and the live verdict's badge.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { fill, find, setUpDialog } from "../../../lib/dom.js";
import { speaker } from "../../../rules/sentences.js";

/** @import { Question, Verdict } from "../../../lib/protocol.js" */
/** @import { Preferences } from "../../session/preferences.js" */

const say = speaker(catalogue.advice);

export class Panel {
  #opener = find(".open-solver", HTMLButtonElement);
  #live = find("#live-verdict", HTMLInputElement);

  /**
   * @param {Preferences} preferences
   * @param {{ask: (question: Question) => void, switched: () => void}} listener
   */
  constructor(preferences, listener) {
    const dialog = find(".solver", HTMLDialogElement);
    setUpDialog(dialog, this.#opener);
    for (const button of document.querySelectorAll("[data-question]")) {
      button.addEventListener("click", () => {
        dialog.close();
        listener.ask(/** @type {Question} */ (button.getAttribute("data-question")));
      });
    }
    this.#live.checked = preferences.chosen.live_verdict;
    this.#live.addEventListener("change", () => {
      preferences.choose({ live_verdict: this.live });
      listener.switched();
    });
  }

  /** Whether the player wants a verdict after each move. */
  get live() {
    return this.#live.checked;
  }

  /** @param {Verdict | "thinking" | "missing"} verdict */
  show(verdict) {
    const isShown = this.live && verdict !== "missing";
    if (isShown) this.#opener.dataset.verdict = verdict;
    else delete this.#opener.dataset.verdict;
    fill("verdict", isShown ? `: ${say(`badge_${verdict}`)}` : "");
  }
}

// The player's remembered choices.

import { choose } from "../../saving/profile.js";

/** @import { TablePreferences } from "../../lib/protocol.js" */

export class Preferences {
  #onChoice;

  /**
   * @param {TablePreferences} chosen
   * @param {() => void} onChoice
   */
  constructor(chosen, onChoice) {
    this.chosen = chosen;
    this.#onChoice = onChoice;
  }

  /** @param {Partial<TablePreferences>} choices */
  choose(choices) {
    Object.assign(this.chosen, choices);
    choose("preferences", choices);
    this.#onChoice();
  }
}

// The player's remembered choices.

import { find } from "../../lib/dom.js";

/** @import { TablePreferences } from "../../lib/protocol.js" */
/** @import { Api } from "./api.js" */

export class Preferences {
  /** @type {TablePreferences} */
  chosen = JSON.parse(find("#preferences", HTMLScriptElement).text);
  #api;

  /** @param {Api} api */
  constructor(api) {
    this.#api = api;
  }

  /** @param {Partial<TablePreferences>} choices */
  choose(choices) {
    Object.assign(this.chosen, choices);
    this.#api.remember(choices);
  }
}

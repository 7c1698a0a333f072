// The player's remembered choices.

import { find } from "./dom.js";

/** @import { Api } from "./api.js" */
/** @import { Choices } from "./types.js" */

export class Preferences {
  /** @type {Choices} */
  chosen = JSON.parse(find("#preferences", HTMLScriptElement).text);
  #api;

  /** @param {Api} api */
  constructor(api) {
    this.#api = api;
  }

  /** @param {Choices} choices */
  choose(choices) {
    Object.assign(this.chosen, choices);
    this.#api.remember(choices);
  }
}

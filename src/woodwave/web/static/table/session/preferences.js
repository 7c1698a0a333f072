// The player's remembered choices.

import { find } from "../../lib/dom.js";

/** @import { Choices } from "../../lib/protocol.js" */
/** @import { Api } from "./api.js" */

export class Preferences {
  /** @type {Choices} */
  chosen = JSON.parse(find("#preferences", HTMLScriptElement).text);
  #api;

  /** @param {Api} api */
  constructor(api) {
    this.#api = api;
  }

  /** @param {Partial<Choices>} choices */
  choose(choices) {
    Object.assign(this.chosen, choices);
    this.#api.remember(choices);
  }
}

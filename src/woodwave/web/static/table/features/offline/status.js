// A few words under the deal's number, and a sentence for a screen reader, about where play is kept.

import { create, find } from "../../../lib/dom.js";
import { say } from "../access/announcements.js";

const KEPT = "The server cannot be reached. Your play is kept on this device, and will be saved later.";
const SAVED = "Your play has been saved.";
const SAVED_SHOWS_MS = 6000;

export class Status {
  #element = create("small", "saving");
  #timer = 0;

  constructor() {
    find(".open-menu", HTMLElement).append(this.#element);
  }

  /** It is said once, however many moves follow. */
  kept() {
    if (this.#element.dataset.saving !== "kept") this.#show("kept", "Kept on this device", KEPT);
  }

  /** Saving is news only after a wait. */
  saved() {
    if (this.#element.dataset.saving !== "kept") return;
    this.#show("saved", "Saved", SAVED);
    this.#timer = setTimeout(() => this.clear(), SAVED_SHOWS_MS);
  }

  clear() {
    delete this.#element.dataset.saving;
    this.#element.textContent = this.#element.title = "";
  }

  /**
   * @param {"kept" | "saved"} state
   * @param {string} words
   * @param {string} sentence
   */
  #show(state, words, sentence) {
    clearTimeout(this.#timer);
    this.#element.dataset.saving = state;
    this.#element.textContent = words;
    this.#element.title = sentence;
    say(sentence);
  }
}

// A few words beside the deal's number, and a sentence for a screen reader, about where play is kept.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { create, find } from "../../../lib/dom.js";
import { speaker } from "../../../rules/sentences.js";
import { announce } from "../access/announcements.js";

const say = speaker(catalogue.saving);

const SAVED_SHOWS_MS = 6000;

export class Status {
  #element = create("span", "saving");
  #timer = 0;

  constructor() {
    find(".which-deal", HTMLElement).append(this.#element);
  }

  /** It is said once, however many moves follow. */
  kept() {
    if (this.#element.dataset.saving !== "kept") this.#show("kept", say("kept_label"), say("kept"));
  }

  /** Saving is news only after a wait. */
  saved() {
    if (this.#element.dataset.saving !== "kept") return;
    this.#show("saved", say("saved_label"), say("saved"));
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
    announce(sentence);
  }
}

// A field of text with a button that copies it.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { find } from "../../../lib/dom.js";
import { speaker } from "../../../rules/sentences.js";

const say = speaker(catalogue.sharing);

export class CopyField {
  #row;
  #field;
  #button;
  #note;

  /** @param {string} name */
  constructor(name) {
    const row = `[data-share="${name}"]`;
    this.#row = find(row, HTMLElement);
    this.#field = /** @type {HTMLInputElement | HTMLTextAreaElement} */ (find(`#share-${name}`, HTMLElement));
    this.#button = find(`${row} button`, HTMLButtonElement);
    this.#note = find(`${row} small`, HTMLElement);
    this.#button.addEventListener("click", () => void this.#copy());
  }

  /**
   * With neither text nor a note, the field is hidden.
   * @param {string | null} text
   * @param {string} [note]
   */
  show(text, note = "") {
    this.#row.hidden = text === null && !note;
    this.#field.value = text ?? "";
    this.#button.disabled = !text;
    this.#note.textContent = note;
  }

  async #copy() {
    let isCopied = true;
    this.#note.textContent = "";
    try {
      await navigator.clipboard.writeText(this.#field.value);
    } catch {
      // The clipboard API is missing on plain HTTP, as on a home network.
      this.#field.focus();
      this.#field.select();
      isCopied = document.execCommand("copy");
    }
    this.#note.textContent = isCopied ? say("copied") : say("selected");
  }
}

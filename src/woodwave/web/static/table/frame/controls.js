// The buttons and keyboard shortcuts around the board.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { rankLabel } from "../../board/deck.js";
import { fill, find } from "../../lib/dom.js";
import { keyOf } from "../../lib/keys.js";
import { speaker } from "../../rules/sentences.js";

/** @import { Mode } from "../../lib/protocol.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Intent } from "../types.js" */

const say = speaker(catalogue.table);

const HOLD_MS = 400;
const REPEAT_MS = 110;

export class Controls {
  #undo = find('[data-action="undo"]', HTMLButtonElement);
  #redo = find('[data-action="redo"]', HTMLButtonElement);
  #modes = [...document.querySelectorAll("button[data-mode]")];
  #levels = [...document.querySelectorAll("button[data-level]")];
  #session;
  #submit;

  /**
   * @param {Session} session
   * @param {(intent: Intent) => void} submit
   */
  constructor(session, submit) {
    this.#session = session;
    this.#submit = submit;
    for (const button of document.querySelectorAll('[data-action="deal"]')) {
      button.addEventListener("click", (event) => {
        const isSecondClick = event instanceof MouseEvent && event.detail === 2;
        if (!isSecondClick) submit({ action: "deal" });
      });
    }
    const restart = find('[data-action="restart"]', HTMLButtonElement);
    restart.addEventListener("click", () => submit({ action: "restart" }));
    for (const button of this.#modes) {
      const mode = /** @type {Mode} */ (button.getAttribute("data-mode"));
      button.addEventListener("click", () => submit({ action: "mode", mode }));
    }
    this.#repeatWhileHeld(this.#undo, { action: "undo" });
    this.#repeatWhileHeld(this.#redo, { action: "redo" });
    document.addEventListener("keydown", (event) => this.#shortcut(event));
  }

  update() {
    const { view } = this.#session;
    this.#undo.disabled = !view.can_undo;
    this.#redo.disabled = !view.can_redo;
    for (const button of this.#modes) {
      button.setAttribute("aria-pressed", String(button.getAttribute("data-mode") === view.mode));
    }
    for (const button of this.#levels) {
      button.setAttribute("aria-current", String(button.getAttribute("data-level") === view.level));
    }
    fill("moves", view.moves);
    fill("winning-moves", view.win?.moves ?? view.moves);
    fill("origin", say(view.deal === null ? "origin_custom" : view.daily ? "origin_daily" : "origin_deal"));
    fill("deal", view.deal ?? "");
    const level = view.level ? say("winnable_at_level", { level: view.level }) : "";
    fill("level", view.daily ? say("deal_of_day", { day: view.daily, level: view.level ?? "" }) : level);
    fill("base", rankLabel(view.base ?? ""));
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {Intent} intent
   */
  #repeatWhileHeld(button, intent) {
    let timer = 0;
    let repeated = false;
    const stop = () => clearTimeout(timer);
    const again = () => {
      if (button.disabled) return;
      repeated = true;
      this.#submit(intent);
      timer = setTimeout(again, REPEAT_MS);
    };
    button.addEventListener("pointerdown", (event) => {
      stop();
      repeated = false;
      if (event.button === 0) timer = setTimeout(again, HOLD_MS);
    });
    for (const type of ["pointerup", "pointerleave", "pointercancel", "blur"]) {
      button.addEventListener(type, stop);
    }
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    button.addEventListener("click", (event) => {
      const byKeyboard = event.detail === 0;
      if (byKeyboard || !repeated) this.#submit(intent);
    });
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    const key = keyOf(event);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    /** @type {Intent} */
    const intent = { action: key === "y" || event.shiftKey ? "redo" : "undo" };
    this.#submit(intent);
  }
}

// The guided first game. The step follows from the cards, so Undo and a reload need no care.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { button, create, find } from "../../../lib/dom.js";
import { SavedGame } from "../../../play/saved-game.js";
import { viewOf } from "../../../play/view.js";
import { speaker } from "../../../rules/sentences.js";
import { moveFor, stepAt } from "./script.js";

/** @import { Table } from "../../table.js" */
/** @import { Script } from "./script.js" */

const say = speaker(catalogue.guide);

const TOPIC = "guide";

export class Guide {
  #count = create("small", "");
  #words = create("span", "");
  #proceed = button("", () => this.#act());
  #leave = button(say("skip"), () => this.#close());
  #notice = create(
    "p",
    "notice guide",
    create("span", "", this.#count, " ", this.#words),
    create("span", "offers", this.#proceed, this.#leave),
  );
  #rest = new MutationObserver(() => this.#point());
  /** @type {"running" | "finished" | "closed"} */
  #state = "running";
  /** @type {string | undefined} The move that is asked for. */
  #move;
  #table;
  #script;
  #onEnd;

  /**
   * @param {Table} table
   * @param {Script} script
   * @param {() => void} onEnd The player has finished the guide, or skipped it.
   */
  constructor(table, script, onEnd) {
    this.#table = table;
    this.#script = script;
    this.#onEnd = onEnd;
    table.notices.clear("remark");
    this.#follow();
    table.notices.put(TOPIC, this.#notice);
    // Whatever the player tries clears the highlight, even a move that is refused.
    this.#rest.observe(table.root, { attributeFilter: ["aria-busy"] });
    table.onArrival.push((view, before) => {
      if (this.#state === "closed") return;
      if (this.#state === "finished" || view.id !== before.id) this.#close();
      else this.#follow();
    });
  }

  #follow() {
    const { view, notices } = this.#table;
    const step = stepAt(this.#script, view);
    this.#move = step && moveFor(step, view);
    if (step && this.#move) {
      const heading = say("step", { number: view.moves + 1, total: this.#script.steps.length - 1 });
      this.#show(heading, step.text, say("play_it"));
    } else if (step && !step.move) {
      this.#state = "finished";
      this.#leave.remove();
      this.#show(say("finished"), step.text, say("play_on"));
      this.#onEnd();
    } else {
      this.#show(say("guided_game"), say("astray"), say("go_back"));
    }
    this.#point();
    notices.makeWay();
  }

  /**
   * Only words that differ are written, so that a screen reader hears them once.
   * @param {string} heading
   * @param {string} text
   * @param {string} label
   */
  #show(heading, text, label) {
    if (this.#words.textContent === text) return;
    this.#count.textContent = heading;
    this.#words.textContent = text;
    this.#proceed.textContent = label;
    // The notice stays in place, so as to keep the focus, but its words are news.
    if (this.#notice.isConnected) for (const listener of this.#table.notices.onShow) listener(this.#notice);
  }

  #point() {
    const { root, highlight } = this.#table;
    const isTaken = root.dataset.hint ?? root.querySelector('[data-topic="advice"]');
    if (this.#move && !isTaken) highlight.show(this.#move, "hint");
  }

  #act() {
    const table = this.#table;
    const { mode } = this.#script;
    if (this.#state === "finished") this.#close();
    else if (this.#move) table.submit({ action: "move", move: this.#move });
    else if (mode && !table.view.can_undo) table.submit({ action: "mode", mode });
    else table.submit({ action: "rewind", cursor: this.#lastStepReached() });
  }

  /** As a cursor. Failing any, that of the deal, which comes after the choice of its mode. */
  #lastStepReached() {
    const { game } = this.#table.session;
    for (let cursor = game.play.cursor - 1; cursor > 1; cursor -= 1) {
      const play = game.play.rewind(cursor);
      const isEarly = play.now.moves < this.#script.steps.length;
      if (isEarly && stepAt(this.#script, viewOf(new SavedGame(game.state, play)))) return cursor;
    }
    return 1;
  }

  #close() {
    const { notices, highlight } = this.#table;
    this.#state = "closed";
    this.#rest.disconnect();
    if (this.#move) highlight.clear();
    if (this.#notice.contains(document.activeElement)) {
      const cards = document.querySelector('.board [tabindex="0"]');
      (cards instanceof HTMLElement ? cards : find(".open-menu", HTMLButtonElement)).focus();
    }
    notices.clear(TOPIC);
    this.#onEnd();
  }
}

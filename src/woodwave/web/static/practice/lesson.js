// Asks the question, has each answer marked, and says what came of it.

import { find } from "../lib/dom.js";
import { Rejection, request, timeLimit } from "../lib/http.js";
import { say } from "../table/features/access/announcements.js";

/** @import { ExerciseSource, Finding, PracticeAnswer } from "../lib/protocol.js" */
/** @import { PracticeTable } from "./practice-table.js" */

/** @typedef {Finding | "asking" | "marking" | "failed"} Stage */

/** The solver may be compiling, or busy with other players. */
const PATIENCE_MS = 120_000;
const TAKE_BACK = "Try once more sets the position up again.";
const ANSWERED = "This position is done. The next one is waiting.";
const OFFLINE = "The coach cannot be reached just now. Your move is kept here until there is a connection.";

/** @type {Record<Stage, {headline?: string, ways: string[], objection?: string}>} The first way leads. */
const STAGES = {
  asking: { ways: ["show"] },
  marking: { headline: "One moment…", ways: [], objection: "The coach is still looking." },
  waiting: { headline: "Go on", ways: ["retry", "show"] },
  right: { headline: "Well found", ways: ["next"], objection: ANSWERED },
  wrong: { headline: "There is a better move", ways: ["retry", "show"], objection: TAKE_BACK },
  undecided: { headline: "Too hard to call", ways: ["retry", "show"], objection: TAKE_BACK },
  shown: { headline: "The answer", ways: ["next"] },
  failed: { headline: "Not marked yet", ways: ["resend", "retry"], objection: TAKE_BACK },
};

export class Lesson {
  #headline = find("#headline", HTMLElement);
  #detail = find("#detail", HTMLElement);
  #question = { headline: this.#headline.textContent ?? "", detail: this.#detail.textContent ?? "" };
  /** @type {Stage} */
  #stage = "asking";
  /** @type {string[]} */
  #sent = [];
  #table;
  #source;

  /**
   * @param {PracticeTable} table
   * @param {ExerciseSource} source
   */
  constructor(table, source) {
    this.#table = table;
    this.#source = source;
    table.onArrival.push((_view, _before, cause) => {
      if (cause?.action !== "move") return;
      if (this.#stage === "shown") table.objection = ANSWERED;
      else void this.#send(table.moves);
    });
    this.#offer("retry", () => {
      table.reset();
      this.#enter("asking", this.#question.detail);
    });
    this.#offer("show", () => {
      table.reset();
      void this.#send([]);
    });
    this.#offer("resend", () => void this.#send(this.#sent));
    window.addEventListener("online", () => this.#stage === "failed" && void this.#send(this.#sent));
  }

  /**
   * @param {string} way
   * @param {() => void} run
   */
  #offer(way, run) {
    find(`#${way}`, HTMLElement).addEventListener(
      "click",
      () => STAGES[this.#stage].ways.includes(way) && run(),
    );
  }

  /** @param {string[]} moves None asks for the answer. */
  async #send(moves) {
    this.#sent = moves;
    this.#enter("marking", "");
    /** @type {PracticeAnswer} */
    let answer;
    try {
      const signal = timeLimit(PATIENCE_MS);
      answer = await request("/practice", { ...this.#source, moves }, { signal });
    } catch (error) {
      this.#enter("failed", error instanceof Rejection ? error.message : OFFLINE);
      return;
    }
    const { finding, reason, best } = answer;
    if (best) this.#table.highlight.show(best.move, "hint");
    this.#enter(finding, best ? `${best.text[0].toUpperCase()}${best.text.slice(1)}. ${reason}` : reason);
  }

  /**
   * @param {Stage} stage
   * @param {string} detail
   */
  #enter(stage, detail) {
    const { headline = this.#question.headline, ways, objection = null } = STAGES[stage];
    this.#stage = stage;
    this.#table.objection = objection;
    this.#table.root.dataset.stage = stage;
    this.#headline.textContent = headline;
    this.#detail.textContent = detail;
    for (const way of ["resend", "retry", "show", "next"])
      find(`#${way}`, HTMLElement).hidden = !ways.includes(way);
    find("#retry", HTMLElement).classList.toggle("primary", stage === "wrong" || stage === "undecided");
    if (stage === "marking") return;
    say(`${headline}. ${detail}`);
    // The cards can do no more, so the keyboard is led to what can.
    if (objection && document.activeElement?.matches(".cursor:focus-visible"))
      find(`#${ways[0]}`, HTMLElement).focus();
  }
}

// Asks the question, has each answer marked, and says what came of it.

import { AdviserTrouble } from "../adviser/loading.js";
import { practiceRequest } from "../adviser/requests.js";
import { find } from "../lib/dom.js";
import { changeProfile, profile } from "../saving/profile.js";
import { say } from "../table/features/access/announcements.js";
import { gameAt } from "./position.js";

/** @import { AdviserClient } from "../adviser/client.js" */
/** @import { ExerciseView, Finding, PracticeAnswer } from "../lib/protocol.js" */
/** @import { Sender } from "../saving/sender.js" */
/** @import { PracticeTable } from "./practice-table.js" */

/** @typedef {Finding | "asking" | "marking" | "failed"} Stage */

const TAKE_BACK = "Try once more sets the position up again.";
const ANSWERED = "This position is done. The next one is waiting.";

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
  #moves = [];
  #table;
  #exercise;
  #adviser;
  #sender;

  /**
   * @param {PracticeTable} table
   * @param {ExerciseView} exercise
   * @param {AdviserClient} adviser
   * @param {Sender} sender
   */
  constructor(table, exercise, adviser, sender) {
    this.#table = table;
    this.#exercise = exercise;
    this.#adviser = adviser;
    this.#sender = sender;
    table.onArrival.push((_view, _before, cause) => {
      if (cause?.action !== "move") return;
      if (this.#stage === "shown") table.objection = ANSWERED;
      else void this.#mark(table.moves);
    });
    this.#offer("retry", () => {
      table.reset();
      this.#enter("asking", this.#question.detail);
    });
    this.#offer("show", () => {
      table.reset();
      void this.#mark([]);
    });
    this.#offer("resend", () => void this.#mark(this.#moves));
    window.addEventListener("online", () => this.#stage === "failed" && void this.#mark(this.#moves));
    // The server chooses the next position, and would choose this one again if it had not heard the answer.
    const next = find("#next", HTMLAnchorElement);
    next.addEventListener("click", (event) => {
      if (profile().answers.length === 0) return;
      event.preventDefault();
      void sender.flush().then(() => location.assign(next.href));
    });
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
  async #mark(moves) {
    this.#moves = moves;
    this.#enter("marking", "");
    /** @type {PracticeAnswer} */
    let answer;
    try {
      const { played, stock_seen } = this.#exercise;
      answer = await this.#adviser.ask(
        practiceRequest(gameAt(this.#exercise).play, moves, played, stock_seen),
      );
    } catch (error) {
      if (!(error instanceof AdviserTrouble)) throw error;
      this.#enter("failed", error.message);
      return;
    }
    this.#report(answer);
    const { finding, reason, best } = answer;
    if (best) this.#table.highlight.show(best.move, "hint");
    this.#enter(finding, best ? `${best.text[0].toUpperCase()}${best.text.slice(1)}. ${reason}` : reason);
  }

  /** @param {PracticeAnswer} answer Seeing the best move is a miss. */
  #report({ finding, best }) {
    const isSettled = best || finding === "right" || finding === "wrong";
    const outcome = { is_right: isSettled ? finding === "right" : null, at: Date.now() };
    changeProfile(({ answers }) => answers.push({ ...this.#exercise.source, ...outcome }));
    void this.#sender.flush();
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

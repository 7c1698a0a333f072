// Asks the question, has each answer marked, and says what came of it.

import catalogue from "../../../sentences.json" with { type: "json" };
import { AdviserTrouble } from "../adviser/loading.js";
import { practiceRequest } from "../adviser/requests.js";
import { find } from "../lib/dom.js";
import { speaker } from "../rules/sentences.js";
import { changeProfile, profile } from "../saving/profile.js";
import { announce } from "../table/features/access/announcements.js";
import { gameAt } from "./position.js";

/** @import { AdviserClient } from "../adviser/client.js" */
/** @import { ExerciseView, Finding, PracticeAnswer } from "../lib/protocol.js" */
/** @import { Sender } from "../saving/sender.js" */
/** @import { PracticeTable } from "./practice-table.js" */

/** @typedef {Finding | "asking" | "marking" | "failed"} Stage */

const say = speaker(catalogue.practice);

/** @type {Record<Stage, {headline?: string, ways: string[], objection?: string}>} The first way leads. */
const STAGES = {
  asking: { ways: ["show"] },
  marking: { headline: say("marking"), ways: [], objection: say("still_marking") },
  waiting: { headline: say("waiting"), ways: ["retry", "show"] },
  right: { headline: say("right"), ways: ["next"], objection: say("answered") },
  wrong: { headline: say("wrong"), ways: ["retry", "show"], objection: say("take_back") },
  undecided: { headline: say("undecided"), ways: ["retry", "show"], objection: say("take_back") },
  shown: { headline: say("shown"), ways: ["next"] },
  failed: { headline: say("failed"), ways: ["resend", "retry"], objection: say("take_back") },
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
      if (this.#stage === "shown") table.objection = say("answered");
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
    this.#enter(finding, best ? `${say("alone", { words: best.text })} ${reason}` : reason);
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
    announce(`${say("alone", { words: headline })} ${detail}`);
    // The cards can do no more, so the keyboard is led to what can.
    if (objection && document.activeElement?.matches(".cursor:focus-visible"))
      find(`#${ways[0]}`, HTMLElement).focus();
  }
}

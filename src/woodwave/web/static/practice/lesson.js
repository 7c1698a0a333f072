// Asks the question, has each answer marked, and says what came of it.

import catalogue from "../../../sentences.json" with { type: "json" };
import { AdviserTrouble } from "../adviser/loading.js";
import { practiceRequest } from "../adviser/requests.js";
import { find } from "../lib/dom.js";
import { speaker } from "../rules/sentences.js";
import { changeProfile, profile } from "../saving/profile.js";
import { announce } from "../table/features/access/announcements.js";
import { Playback } from "./playback.js";
import { gameAt } from "./position.js";

/** @import { AdviserClient } from "../adviser/client.js" */
/** @import { ExerciseView, Finding, PracticeAnswer } from "../lib/protocol.js" */
/** @import { Sender } from "../saving/sender.js" */
/** @import { PracticeTable } from "./practice-table.js" */

/** @typedef {Finding | "asking" | "going_on" | "as_good" | "marking" | "failed"} Stage */

const say = speaker(catalogue.practice);

/** @type {Record<Stage, {headline?: string, ways: string[], objection?: string}>} The first way leads. */
const STAGES = {
  asking: { ways: ["show"] },
  marking: { headline: say("marking"), ways: [], objection: say("still_marking") },
  waiting: { headline: say("waiting"), ways: ["retry", "show"] },
  going_on: { headline: say("going_on"), ways: ["retry", "show"] },
  right: { headline: say("right"), ways: ["next"], objection: say("answered") },
  as_good: { headline: say("as_good"), ways: ["next", "show"], objection: say("answered") },
  wrong: { headline: say("wrong"), ways: ["retry", "watch", "show"], objection: say("take_back") },
  undecided: { headline: say("undecided"), ways: ["retry", "show"], objection: say("take_back") },
  shown: { headline: say("shown"), ways: ["next", "watch"] },
  failed: { headline: say("failed"), ways: ["resend", "retry"], objection: say("take_back") },
};

/** @type {(answer: PracticeAnswer) => Stage} */
function stageOf({ finding, is_best, goes_on }) {
  if (finding !== "right") return finding;
  if (goes_on) return "going_on";
  return is_best ? "right" : "as_good";
}

export class Lesson {
  #headline = find("#headline", HTMLElement);
  #detail = find("#detail", HTMLElement);
  #question = this.#headline.textContent ?? "";
  /** @type {[Stage, string][]} How the question stood after each number of moves that left it open. */
  #whileOpen = [["asking", this.#detail.textContent ?? ""]];
  /** @type {Stage} */
  #stage = "asking";
  /** @type {string[]} */
  #moves = [];
  /** @type {string[]} What can be watched after those moves. */
  #line = [];
  /** Once it is, seeing the coach's move as well is no miss. */
  #isSolved = false;
  #playback;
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
    this.#playback = new Playback(table);
    table.onArrival.push((_view, _before, cause) => {
      if (cause?.action !== "move" || this.#playback.isPlaying) return;
      if (this.#stage === "shown") table.objection = say("answered");
      else void this.#mark(table.moves);
    });
    this.#offer("retry", () => {
      // A move that ended the question is taken back alone, so that the good ones before it stay.
      const kept = STAGES[this.#stage].objection ? Math.max(this.#moves.length - 1, 0) : 0;
      table.rewind(kept);
      this.#enter(...this.#whileOpen[kept]);
    });
    this.#offer("show", () => {
      table.rewind(0);
      void this.#mark([]);
    });
    this.#offer("watch", () => this.#watch());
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
    const { reason, best, line } = answer;
    const stage = stageOf(answer);
    this.#line = best && line.length === 1 ? [] : line;
    if (stage === "waiting" || stage === "going_on") this.#whileOpen[moves.length] = [stage, reason];
    this.#enter(stage, best ? `${say("alone", { words: best.text })} ${reason}` : reason);
    if (best && this.#line.length > 0) this.#watch();
    else if (best) this.#table.highlight.show(best.move, "hint");
  }

  #watch() {
    const isAnswer = this.#stage === "shown";
    const total = this.#line.length;
    this.#table.rewind(this.#moves.length);
    this.#table.objection = say(isAnswer ? "answered" : "take_back");
    this.#playback.play(
      this.#line,
      (number) =>
        (this.#headline.textContent = say(isAnswer ? "answer_move" : "try_move", { number, total })),
      () => {
        this.#headline.textContent = isAnswer ? say("shown") : say("ran_out");
        if (!isAnswer) announce(say("alone", { words: say("ran_out") }));
      },
    );
  }

  /** @param {PracticeAnswer} answer Seeing the best move is a miss. */
  #report({ finding, best, goes_on }) {
    if (this.#isSolved) return;
    this.#isSolved = finding === "right" && !goes_on;
    const isSettled = this.#isSolved || best || finding === "wrong";
    const outcome = { is_right: isSettled ? this.#isSolved : null, at: Date.now() };
    changeProfile(({ answers }) => answers.push({ ...this.#exercise.source, ...outcome }));
    void this.#sender.flush();
  }

  /**
   * @param {Stage} stage
   * @param {string} detail
   */
  #enter(stage, detail) {
    const { headline = this.#question, ways, objection = null } = STAGES[stage];
    this.#playback.stop();
    this.#stage = stage;
    this.#table.objection = objection;
    this.#table.root.dataset.stage = stage;
    this.#headline.textContent = headline;
    this.#detail.textContent = detail;
    for (const way of ["resend", "retry", "watch", "show", "next"])
      find(`#${way}`, HTMLElement).hidden = !ways.includes(way) || (way === "watch" && !this.#line.length);
    find("#watch", HTMLElement).textContent = stage === "shown" ? say("watch_again") : say("watch_run_out");
    find("#retry", HTMLElement).textContent = objection ? say("retry") : say("start_again");
    find("#retry", HTMLElement).classList.toggle("primary", stage === "wrong" || stage === "undecided");
    if (stage === "marking") return;
    announce(`${say("alone", { words: headline })} ${detail}`);
    // The cards can do no more, so the keyboard is led to what can.
    if (objection && document.activeElement?.matches(".cursor:focus-visible"))
      find(`#${ways[0]}`, HTMLElement).focus();
  }
}

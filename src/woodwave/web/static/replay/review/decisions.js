// The move that was made from the position on the board and, once the player asks, the coach's choice.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { fill, find } from "../../lib/dom.js";
import { speaker } from "../../rules/sentences.js";
import { spokenBy } from "../../table/features/solver/speakers.js";
import { costliestOf, listCostliest } from "./costliest.js";
import { LinePlayer } from "./line-player.js";
import { isCostly, practiceLink } from "./marks.js";
import { currentTopic, onTopic, openTopic } from "./topics.js";
import { choiceOf, harmOf, themeOf } from "./wording.js";

/** @import { MoveHighlight } from "../../table/features/solver/move-highlight.js" */
/** @import { ShownReplay } from "../shown.js" */
/** @import { Timeline } from "../timeline.js" */
/** @import { Line } from "./line-player.js" */
/** @import { PlacedMark } from "./marks.js" */

const say = speaker(catalogue.review);

const CHOICE = { name: say("choice"), knowledge: "" };

const root = find(".replay", HTMLElement);
const element = (/** @type {string} */ id) => find(`#${id}`, HTMLElement);

export class Decisions {
  /** @type {Set<PlacedMark>} Until a move is among these, nothing of its answer is on the page. */
  #answered = new Set();
  #marks;
  #costliest;
  #tabs;
  #replay;
  #timeline;
  #highlight;
  #lines;

  /**
   * @param {PlacedMark[]} marks
   * @param {ShownReplay} replay
   * @param {Timeline} timeline
   * @param {MoveHighlight} highlight
   */
  constructor(marks, replay, timeline, highlight) {
    this.#marks = marks;
    this.#costliest = costliestOf(marks);
    this.#tabs = listCostliest(this.#costliest, ({ cursor }) => this.visit(cursor));
    this.#replay = replay;
    this.#timeline = timeline;
    this.#highlight = highlight;
    this.#lines = new LinePlayer(replay.play, timeline);

    element("to-move").hidden = marks.length === 0;
    element("to-move").addEventListener("click", () => this.#open(element("to-move")));
    this.#onPress("show-answer", (mark) => this.#answer(mark));
    this.#onPress("show-choice", (mark) => this.#answer(mark));
    this.#onPress("play-it-out", (mark, button) => this.#playLine(betterLine(mark), button));
    this.#onPress("watch-it-run-out", (mark, button) => this.#playLine(losingLine(mark), button));
    this.#onPress("next-decision", ({ rank }) => this.visit(this.#costliest[rank].cursor));

    timeline.stops = marks.filter(isCostly).map(({ place }) => place);
    timeline.onShow.push(() => currentTopic() !== "hindsight" && this.#open());
    onTopic.push((topic) => topic !== "move" && this.#highlight.clear());
  }

  /** @param {number} cursor */
  visit(cursor) {
    this.#timeline.seek(cursor);
    this.#open();
  }

  /** There is none at the end of the game, or before a switch of mode. */
  get #mark() {
    return this.#marks.find(({ cursor }) => cursor === this.#timeline.cursor);
  }

  get #tab() {
    return this.#tabs[(this.#mark?.rank ?? 0) - 1] ?? element("to-move");
  }

  /**
   * @param {string} id
   * @param {(mark: PlacedMark, button: HTMLElement) => void} act
   */
  #onPress(id, act) {
    element(id).addEventListener("click", () => this.#mark && act(this.#mark, element(id)));
  }

  #open(tab = this.#tab) {
    const mark = this.#mark;
    const isAnswered = Boolean(mark && this.#answered.has(mark));
    const question = mark && isCostly(mark) ? "question" : "ordinary";
    // Read first: a button that is about to be hidden would lose the focus.
    const focused = document.activeElement;
    root.dataset.stage = !mark ? "none" : isAnswered ? "answer" : question;
    if (mark) {
      this.#describeMove(mark);
      this.#describeAnswer(isAnswered ? mark : null);
    }
    openTopic("move", tab, focused);
    if (mark?.best && isAnswered) this.#highlight.show(mark.best.move, "hint");
    else if (mark && isCostly(mark)) this.#highlight.show(mark.move, "mistake");
    else this.#highlight.clear();
  }

  /** @param {PlacedMark} mark */
  #describeMove(mark) {
    const { number, text, cursor } = mark;
    const isOrdinary = !isCostly(mark) && !this.#answered.has(mark);
    // Each step is read out already, so an ordinary one goes without more words.
    element("decision").setAttribute("aria-live", isCostly(mark) ? "polite" : "off");
    fill("move-number", say("move_number", { number }));
    fill("theme", isOrdinary ? "" : (themeOf(mark)?.name ?? ""));
    fill("played", say(isOrdinary ? "played_next" : "played", { move: text }));
    fill("harm", !isOrdinary && mark.cost > 0 ? harmOf(mark) : "");
    find("#try-again", HTMLAnchorElement).href = practiceLink(this.#replay.source, cursor);
  }

  /** @param {PlacedMark | null} mark Null while the answer is kept back. */
  #describeAnswer(mark) {
    const theme = mark && themeOf(mark);
    const words = mark && spokenBy(CHOICE, choiceOf(mark), mark.best_reason);
    element("answer").replaceChildren(words ?? "");
    fill("why-lost", mark?.why_lost ?? "");
    fill("advice", theme?.advice ?? "");
    element("advice").hidden = !theme;
    if (theme) find("#advice a", HTMLAnchorElement).href = `/${this.#replay.game}/rules#${mark.theme}`;
    element("play-it-out").hidden = !mark?.best_line.length;
    // A good try often begins with the better move, so it would give the answer away.
    element("watch-it-run-out").hidden = !mark?.runs_out.length;
    element("next-decision").hidden = !mark?.rank || mark.rank === this.#costliest.length;
  }

  /** @param {PlacedMark} mark */
  #answer(mark) {
    this.#timeline.pause();
    this.#answered.add(mark);
    this.#open();
    element("answer").focus({ preventScroll: true });
  }

  /**
   * @param {Line} line
   * @param {HTMLElement} button
   */
  #playLine(line, button) {
    this.#lines.play(line, this.#tab, () => {
      this.#open();
      button.focus();
    });
  }
}

/** @type {(mark: PlacedMark) => Line} */
function betterLine({ cursor, number, best_line, best_reason, is_estimate }) {
  const moves = best_line.map(({ move }) => move);
  return {
    kind: "better",
    cursor,
    number,
    moves,
    idea: best_reason,
    ending: is_estimate ? "" : say("winnable"),
  };
}

/** @type {(mark: PlacedMark) => Line} */
function losingLine({ cursor, number, move, runs_out, why_lost }) {
  const moves = [move, ...runs_out.map((each) => each.move)];
  const ending = [say("line_is_stuck"), ...(why_lost ? [say("why_it_lost", { number }), why_lost] : [])];
  return { kind: "runs_out", cursor, number, moves, idea: "", ending: ending.join(" ") };
}

// The list of a game's mistakes, and each one on the table with its better move.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { create, fill, find } from "../../lib/dom.js";
import { speaker } from "../../rules/sentences.js";
import { spokenBy } from "../../table/features/solver/speakers.js";
import { practiceLink } from "./marks.js";
import { currentTopic, onTopic, openTopic } from "./topics.js";
import { harmOf, speakerOf, tabOf, worthsOf } from "./wording.js";

/** @import { ReplaySource } from "../../lib/protocol.js" */
/** @import { MoveHighlight } from "../../table/features/solver/move-highlight.js" */
/** @import { PlacedMark } from "./marks.js" */
/** @import { Timeline } from "../timeline.js" */

const say = speaker(catalogue.review);

export class Mistakes {
  #better = find("#better-move", HTMLButtonElement);
  #played = find("#played-move", HTMLButtonElement);
  #next = find("#next-mistake", HTMLButtonElement);
  #shown = 0;
  #marks;
  #tabs;
  #source;
  #timeline;
  #highlight;

  /**
   * @param {PlacedMark[]} marks Those that are not fine.
   * @param {ReplaySource} source
   * @param {Timeline} timeline
   * @param {MoveHighlight} highlight
   */
  constructor(marks, source, timeline, highlight) {
    this.#marks = marks;
    this.#source = source;
    this.#timeline = timeline;
    this.#highlight = highlight;
    this.#tabs = marks.map((mark, index) => this.#tab(mark, index));
    find(".mistakes", HTMLElement).replaceChildren(...this.#tabs);

    const first = find("#first-mistake", HTMLButtonElement);
    first.textContent = say("see_mistakes", { count: marks.length });
    first.hidden = marks.length === 0;
    first.addEventListener("click", () => this.#visit(0));
    this.#next.hidden = marks.length < 2;
    this.#next.addEventListener("click", () => this.#visit((this.#shown + 1) % marks.length));
    this.#better.addEventListener("click", () => this.#pointOut(true));
    this.#played.addEventListener("click", () => this.#pointOut(false));

    timeline.stops = marks.map(({ place }) => place);
    timeline.onShow.push((place) => this.#follow(place));
    onTopic.push((topic) => topic !== "mistake" && this.#highlight.clear());
  }

  /**
   * @param {PlacedMark} mark
   * @param {number} index
   */
  #tab(mark, index) {
    const [noun, number, harm] = tabOf(mark);
    const tab = create(
      "button",
      "",
      create("span", `swing ${mark.grade}`),
      create("span", "wordy", noun),
      number,
      create("span", "wordy harm", harm),
    );
    tab.addEventListener("click", () => this.#visit(index));
    return tab;
  }

  /** @param {number} index */
  #visit(index) {
    this.#timeline.seek(this.#marks[index].cursor);
    this.#open(index);
  }

  /** @param {number} place Stepping through the game brings up each mistake just before it is made. */
  #follow(place) {
    const index = this.#marks.findIndex((mark) => mark.place === place);
    if (index >= 0 && currentTopic() !== "hindsight") this.#open(index);
    else if (currentTopic() === "mistake") openTopic("summary");
  }

  /** @param {number} index */
  #open(index) {
    const mark = this.#marks[index];
    this.#shown = index;
    const words = spokenBy(speakerOf([mark]), harmOf(mark));
    const [ofBetter, ofPlayed] = worthsOf(mark);
    find("#verdict", HTMLElement).replaceChildren(words);
    fill("better", say("move", { move: mark.better?.text ?? "" }));
    fill("better-worth", ofBetter);
    fill("reason", mark.reason);
    fill("played", say("move", { move: mark.text }));
    fill("played-worth", ofPlayed);
    fill("why-lost", mark.why_lost);
    find("#try-again", HTMLAnchorElement).href = practiceLink(this.#source, mark.cursor);
    const isLast = index === this.#marks.length - 1;
    fill("which-mistake", isLast ? say("first") : say("next"));
    openTopic("mistake", this.#tabs[index]);
    this.#pointOut(true);
  }

  /** @param {boolean} isBetter Otherwise the move that was played. */
  #pointOut(isBetter) {
    const { better, move } = this.#marks[this.#shown];
    this.#better.setAttribute("aria-pressed", String(isBetter));
    this.#played.setAttribute("aria-pressed", String(!isBetter));
    if (isBetter && better) this.#highlight.show(better.move, "hint");
    else this.#highlight.show(move, "mistake");
  }
}

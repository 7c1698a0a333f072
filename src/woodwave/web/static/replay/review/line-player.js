// Plays a line that was not in the game on the board: the better one, or one that runs out.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { fill, find } from "../../lib/dom.js";
import { speaker } from "../../rules/sentences.js";
import { lineFrames } from "./line-frames.js";
import { currentTopic, onTopic, openTopic } from "./topics.js";

/** @import { Playthrough } from "../../play/playthrough.js" */
/** @import { Timeline } from "../timeline.js" */

/**
 * @typedef {object} Line
 * @property {"better" | "runs_out"} kind
 * @property {number} cursor Where it leaves the game.
 * @property {number} number That of the game's move from there.
 * @property {string[]} moves
 * @property {string} idea Shown all along.
 * @property {string} ending Told after the last move.
 */

const say = speaker(catalogue.review);

export class LinePlayer {
  #back = find("#back-to-game", HTMLButtonElement);
  #onBack = () => {};
  #game;
  #timeline;

  /**
   * @param {Playthrough} game
   * @param {Timeline} timeline
   */
  constructor(game, timeline) {
    this.#game = game;
    this.#timeline = timeline;
    this.#back.addEventListener("click", () => this.#onBack());
    document.addEventListener("keydown", ({ key }) => {
      if (key === this.#back.getAttribute("aria-keyshortcuts") && currentTopic() === "line") this.#onBack();
    });
    onTopic.push((topic) => topic !== "line" && timeline.returnToGame());
  }

  /**
   * @param {Line} line
   * @param {HTMLElement} tab That of the move which it starts from.
   * @param {() => void} onBack Opens another topic, which ends the line.
   */
  play({ kind, cursor, number, moves, idea, ending }, tab, onBack) {
    const { frames, meetsHiddenCard } = lineFrames(this.#game.rewind(cursor), moves);
    const lastWords = [meetsHiddenCard && say("line_meets_hidden_card"), ending || say("line_ends")];
    this.#onBack = onBack;
    find(".replay", HTMLElement).dataset.line = kind;
    fill("line-title", say(`${kind}_title`, { number }));
    fill("line-idea", idea);
    openTopic("line", tab);
    this.#back.focus();
    const comment = lastWords.filter(Boolean).join(" ");
    this.#timeline.playLine(frames, (index) => (index === frames.length - 1 ? comment : ""));
  }
}

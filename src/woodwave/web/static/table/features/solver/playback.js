// "Show me": plays a solution as ordinary moves, pointing each one out before it is made.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { button, create } from "../../../lib/dom.js";
import { speaker } from "../../../rules/sentences.js";

/** @import { WordedMove } from "../../../lib/protocol.js" */

const say = speaker(catalogue.advice);

/**
 * @typedef {object} Listener
 * @property {(move: string) => void} point
 * @property {(move: string) => void} play
 * @property {() => void} stop
 */

/** How long a move is pointed out for. */
const BEAT_MS = 650;

export class Playback {
  #text = create("span", "");
  #progress = create("small", "");
  #toggle = button(say("pause"), () => this.#setPaused(!this.#paused));
  #made = 0;
  #paused = false;
  /** Whether the next move is pointed out. Until then, the last one is still under way. */
  #ready = false;
  /** Presses of Step that came while a move was under way. */
  #owed = 0;
  #timer = 0;
  #steps;
  #listener;

  /**
   * @param {WordedMove[]} steps
   * @param {Listener} listener
   */
  constructor(steps, listener) {
    this.#steps = steps;
    this.#listener = listener;
    const controls = [
      this.#toggle,
      button(say("step"), () => this.#step()),
      button(say("stop"), listener.stop),
    ];
    this.element = create(
      "p",
      "notice playback",
      create("span", "", this.#progress, this.#text),
      create("span", "offers", ...controls),
    );
  }

  /** The table is at rest: go on to the next move. */
  advance() {
    if (this.#ready) return;
    const step = this.#steps[this.#made];
    if (!step) {
      this.#listener.stop();
      return;
    }
    this.#ready = true;
    this.#progress.textContent = `${say("solvers_move", { number: this.#made + 1, total: this.#steps.length })} `;
    this.#text.textContent = say("move", { move: step.text });
    this.#listener.point(step.move);
    this.#schedule();
  }

  cancel() {
    clearTimeout(this.#timer);
  }

  #step() {
    this.#owed += 1;
    this.#setPaused(true);
  }

  /** @param {boolean} paused */
  #setPaused(paused) {
    this.#paused = paused;
    this.#toggle.textContent = paused ? say("play") : say("pause");
    this.#schedule();
  }

  #schedule() {
    this.cancel();
    if (!this.#ready || (this.#paused && this.#owed === 0)) return;
    this.#timer = setTimeout(() => this.#play(), this.#owed > 0 ? 0 : BEAT_MS);
  }

  #play() {
    const step = this.#steps[this.#made];
    if (!step) return;
    this.#made += 1;
    this.#owed = Math.max(0, this.#owed - 1);
    this.#ready = false;
    this.#listener.play(step.move);
  }
}

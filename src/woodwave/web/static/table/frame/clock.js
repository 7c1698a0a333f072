// Time played. It runs from the first move, while the table is in sight, unpaused and not won.

import { fill, find } from "../../lib/dom.js";
import { formatDuration, formatWinningTime } from "../../lib/durations.js";
import { changeProfile, profile } from "../../saving/profile.js";

/** @import { View } from "../../lib/protocol.js" */

const MOST_PAUSES_KEPT = 20;

export class Clock {
  #button = find(".clock", HTMLButtonElement);
  #board = find(".board", HTMLElement);
  /** Milliseconds played before the present stretch. */
  #banked = 0;
  /** @type {number | null} When the present stretch began. */
  #since = null;
  #started = false;
  #paused = false;
  #won = false;
  #game = "";
  #timer = 0;

  /** @param {(elapsed: number) => void} save Called when the player pauses or leaves. */
  constructor(save) {
    this.#button.addEventListener("click", () => {
      this.#setPaused(this.#since !== null);
      if (this.#paused) save(this.elapsed);
    });
    document.addEventListener("visibilitychange", () => {
      const wasRunning = this.#since !== null;
      this.#update();
      if (wasRunning && document.hidden) save(this.elapsed);
    });
  }

  get elapsed() {
    const stretch = this.#since === null ? 0 : performance.now() - this.#since;
    return Math.round(this.#banked + stretch);
  }

  /** The player has made a move. */
  run() {
    this.#started = true;
    this.#setPaused(false);
  }

  /** @param {View} view */
  follow(view) {
    // A win's time stands, whatever is undone afterwards.
    this.#won = view.win !== null || view.state === "won";
    const isNewGame = view.id !== this.#game;
    if (isNewGame) {
      this.#game = view.id;
      this.#started = view.moves > 0 || view.can_redo;
      this.#paused = !this.#won && profile().paused.includes(view.id);
    }
    // The game's own figure is the result of a won game, and is ahead after play in another tab.
    if (isNewGame || this.#won || view.clock_ms > this.elapsed) {
      this.#banked = view.win?.clock_ms ?? view.clock_ms;
      this.#since = null;
    }
    this.#update();
  }

  /** @param {boolean} isPaused */
  #setPaused(isPaused) {
    if (isPaused !== this.#paused) {
      changeProfile((known) => {
        const others = known.paused.filter((id) => id !== this.#game);
        known.paused = isPaused ? [...others, this.#game].slice(-MOST_PAUSES_KEPT) : others;
      });
    }
    this.#paused = isPaused;
    this.#update();
  }

  #update() {
    const running = this.#started && !this.#paused && !this.#won && !document.hidden;
    this.#banked = this.elapsed;
    this.#since = running ? performance.now() : null;
    this.#button.setAttribute("aria-pressed", String(this.#paused));
    this.#board.classList.toggle("paused", this.#paused);
    this.#tick();
  }

  #tick() {
    const { elapsed } = this;
    fill("clock", this.#won ? formatWinningTime(elapsed) : formatDuration(elapsed));
    clearTimeout(this.#timer);
    if (this.#since !== null) this.#timer = setTimeout(() => this.#tick(), 1000 - (elapsed % 1000));
  }
}

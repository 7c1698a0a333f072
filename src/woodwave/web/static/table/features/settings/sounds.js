// When the table makes a sound.

import { play } from "./synthesiser.js";

/** @import { Surface } from "../../types.js" */
/** @import { Cue } from "./synthesiser.js" */

export class Sounds {
  /** @type {AudioContext | null} */
  #context = null;
  #chosen;

  /** @param {Surface} table */
  constructor(table) {
    this.#chosen = table.preferences.chosen;
    // Safari lets audio start only during a gesture, and a move is confirmed after that.
    for (const gesture of ["pointerup", "keydown"]) document.addEventListener(gesture, () => this.#wake());
    table.onArrival.push((view, before, cause) => {
      if (!cause || (cause.action === "mode" && view.played.length === 0)) return;
      this.#play(view.state === "won" && before.state !== "won" ? "win" : "move");
    });
    table.notices.onShow.push(({ dataset }) => {
      if (dataset.topic === "remark") this.#play("refusal");
    });
  }

  /** Let the player hear what they have switched on. */
  sample() {
    this.#wake();
    this.#play("move");
  }

  /** @param {Cue} cue */
  #play(cue) {
    const context = this.#context;
    if (!context || !this.#chosen.sound) return;
    play(context, cue);
  }

  #wake() {
    if (!this.#chosen.sound || !window.AudioContext) return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") this.#context.resume().catch(() => null);
  }
}

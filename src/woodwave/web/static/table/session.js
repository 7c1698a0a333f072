// The game in progress: the server's last view, and a queue of what the player has asked since.

import { Rejection } from "./api.js";
import { STOCK, holds, isFoundation, moveTo, targetsOf } from "./moves.js";
import { planTap } from "./taps.js";

/** @import { Api } from "./api.js" */
/** @import { Tour } from "./taps.js" */
/** @import { Command, Deal, Explanation, Gesture, Grip, Intent, View } from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} changed The queue is different.
 * @property {(view: View, before: View, cause: Command | Deal | null) => void} arrived
 *   There is a new view. It has no cause if it was made elsewhere, as in another tab.
 * @property {(explanation: Promise<Explanation>, grip: Grip | null) => void} refused
 *   The queue goes on without waiting for the explanation.
 * @property {(rejection: Rejection) => void} rejected
 */

export class Session {
  /** @type {Intent[]} The first is the one on its way to the server. */
  queue = [];
  busy = false;
  /** @type {Tour | null} */
  #tour = null;
  #draining = Promise.resolve();
  #api;
  #clock;
  #listener;

  /**
   * @param {View} view
   * @param {Api} api
   * @param {{elapsed: number}} clock
   * @param {Listener} listener
   */
  constructor(view, api, clock, listener) {
    this.view = view;
    this.#api = api;
    this.#clock = clock;
    this.#listener = listener;
  }

  /** @param {Intent} intent */
  submit(intent) {
    this.queue.push(intent);
    if (this.busy) this.#listener.changed();
    else this.#draining = this.#drain();
  }

  /** Wait until the server has answered everything in the queue. */
  async drained() {
    while (this.busy) await this.#draining;
  }

  /**
   * Tell of a refusal, and take up the view that came with it.
   * @param {Rejection} rejection
   */
  report(rejection) {
    if (rejection.view) this.#adopt(rejection.view, null);
    this.#listener.rejected(rejection);
  }

  /** Catch up with moves made in another tab. */
  async refresh() {
    if (this.busy || !this.view.saved) return;
    const before = this.view;
    const view = await this.#api.reload(before);
    const undisturbed = !this.busy && this.view === before;
    if (view && undisturbed && view.revision > before.revision) this.#adopt(view, null);
  }

  async #drain() {
    this.busy = true;
    try {
      // A gesture is judged only now, against the view that all earlier intents have led to.
      for (let intent = this.queue[0]; intent; intent = this.queue[0]) {
        if (intent.action === "tap" || intent.action === "drop") {
          if (!this.#translate(intent)) this.#refuse(intent);
        } else if (this.#isPossible(intent)) {
          await this.#send(intent);
        } else {
          this.#skip(intent);
        }
      }
    } finally {
      this.busy = false;
      this.#listener.changed();
    }
  }

  /**
   * Replace the gesture at the head of the queue with the commands that it stands for, if any.
   * @param {Gesture} gesture
   */
  #translate(gesture) {
    const commands = holds(this.view.piles, gesture.grip) ? this.#commandsFor(gesture) : [];
    this.queue.splice(0, 1, ...commands);
    return commands.length > 0;
  }

  /**
   * @param {Gesture} gesture
   * @returns {Command[]}
   */
  #commandsFor(gesture) {
    if (gesture.action === "tap") {
      const plan = planTap(this.view, gesture.grip, this.#tour);
      this.#tour = plan?.tour ?? null;
      return plan?.commands ?? [];
    }
    const accepting = targetsOf(this.view, gesture.grip);
    const target = gesture.targets.find((pile) => accepting.includes(pile));
    return target ? [moveTo(gesture.grip, target)] : [];
  }

  /** @param {Command | Deal} intent */
  #isPossible(intent) {
    switch (intent.action) {
      case "move":
        return this.view.legal.includes(intent.move);
      case "mode":
        return intent.mode !== this.view.mode && this.view.state !== "won";
      case "undo":
      case "restart":
      case "rewind":
        return this.view.can_undo;
      case "redo":
        return this.view.can_redo;
      case "finish":
        return this.view.can_finish;
      case "deal":
        return true;
    }
  }

  /** @param {Command | Deal} intent */
  async #send(intent) {
    this.#listener.changed();
    try {
      const view = await (intent.action === "deal"
        ? this.#api.deal(this.view, intent)
        : this.#api.command(this.view, intent, this.#clock.elapsed));
      this.queue.shift();
      this.#adopt(view, intent);
    } catch (error) {
      // What was queued behind it was meant for a position that never came about.
      this.queue = this.queue.slice(1).filter(({ action }) => action === "deal");
      if (!(error instanceof Rejection)) throw error;
      this.report(error);
    }
  }

  /** @param {Command | Deal} intent */
  #skip(intent) {
    this.queue.shift();
    if (intent.action !== "move" || intent.move !== STOCK) return;
    this.#listener.changed();
    this.#listener.refused(this.#api.why(this.view, { source: STOCK, count: 1 }), null);
  }

  /** @param {Gesture} gesture */
  #refuse(gesture) {
    const { grip } = gesture;
    this.#listener.changed();
    // The card was built up automatically while the gesture waited: there is nothing to explain.
    if (!holds(this.view.piles, grip)) return;

    const note = isFoundation(grip.source) ? this.view.take_back_note : null;
    const target = gesture.action === "drop" ? gesture.targets[0] : undefined;
    const explanation = note ? Promise.resolve(note) : this.#api.why(this.view, { ...grip, target });
    this.#listener.refused(explanation, gesture.action === "tap" ? grip : null);
  }

  /**
   * @param {View} view
   * @param {Command | Deal | null} cause
   */
  #adopt(view, cause) {
    const before = this.view;
    this.view = view;
    if (view.id !== before.id) this.#tour = null;
    this.#listener.arrived(view, before, cause);
  }
}

// The game in progress: the server's last view, and a queue of what the player has asked since.

import { Rejection } from "../../lib/http.js";
import { STOCK, holds, isFoundation, moveTo, targetsOf } from "../../lib/moves.js";
import { planTap } from "../input/taps.js";
import { letterFor } from "./api.js";

/** @import { Grip } from "../../lib/moves.js" */
/** @import { RefusalView, View } from "../../lib/protocol.js" */
/** @import { Tour } from "../input/taps.js" */
/** @import { Command, Deal, Gesture, Intent } from "../types.js" */
/** @import { Api, Letter } from "./api.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} changed The queue is different.
 * @property {(view: View, before: View, cause: Command | Deal | null) => void} arrived
 *   There is a new view. It has no cause if it was made elsewhere, as in another tab.
 * @property {(explanation: Promise<RefusalView>, grip: Grip | null) => void} refused
 *   The queue goes on without waiting for the explanation.
 * @property {(rejection: Rejection) => void} rejected
 */

/** @typedef {{letter: Letter, rest: Intent[]}} Unsent The command on its way, and what waits behind it. */

export class Session {
  /** @type {Intent[]} The first is the one on its way to the server. */
  queue = [];
  busy = false;
  /** @type {(unsent: Unsent | null) => void} Told what would be lost if the page closed now. */
  onUnsent = () => {};
  /** @type {Letter | null} */
  #letter = null;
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
    if (this.busy) this.#changed();
    else this.#draining = this.#drain();
  }

  /**
   * Take over from a page that closed. The session must be idle.
   * @param {Unsent} unsent
   * @returns {Promise<Rejection | null>} The server's objection to the first command, if any.
   */
  resume({ letter, rest }) {
    // If the view shows the command already, sending it only proves that no other one took its place.
    this.queue = letter.revision === this.view.revision ? [letter.command, ...rest] : [...rest];
    this.busy = true;
    const first = this.#send(letter.command, letter);
    this.#draining = this.#drain(first);
    return first;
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

  #changed() {
    const letter = this.#letter;
    const behind = this.queue.slice(this.queue[0] === letter?.command ? 1 : 0);
    // A new deal is not a move, and whatever follows one was aimed at cards that were never shown.
    const end = behind.findIndex(({ action }) => action === "deal");
    this.onUnsent(letter && { letter, rest: end < 0 ? behind : behind.slice(0, end) });
    this.#listener.changed();
  }

  /** @param {Promise<unknown>} [first] A command that is on its way already. */
  async #drain(first) {
    this.busy = true;
    try {
      if (first) await first;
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
      this.#changed();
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
      case "resume":
      case "deal":
        return true;
    }
  }

  /**
   * @param {Command | Deal} intent
   * @param {Letter} [letter] The one in which an earlier page sent it.
   * @returns {Promise<Rejection | null>}
   */
  async #send(intent, letter) {
    let reply;
    if (intent.action === "deal") {
      reply = this.#api.deal(this.view, intent);
    } else {
      this.#letter = letter ?? letterFor(this.view, intent, this.#clock.elapsed);
      reply = this.#api.deliver(this.#letter);
    }
    this.#changed();
    try {
      const view = await reply.finally(() => {
        this.#letter = null;
        if (this.queue[0] === intent) this.queue.shift();
      });
      if (!letter || view.revision > this.view.revision) this.#adopt(view, intent);
      return null;
    } catch (error) {
      // What was queued behind it was meant for a position that never came about.
      this.queue = this.queue.filter(({ action }) => action === "deal");
      if (!(error instanceof Rejection)) throw error;
      this.report(error);
      return error;
    }
  }

  /** @param {Command | Deal} intent */
  #skip(intent) {
    this.queue.shift();
    if (intent.action !== "move" || intent.move !== STOCK) return;
    this.#changed();
    this.#listener.refused(this.#api.why(this.view, { source: STOCK, count: 1 }), null);
  }

  /** @param {Gesture} gesture */
  #refuse(gesture) {
    const { grip } = gesture;
    this.#changed();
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

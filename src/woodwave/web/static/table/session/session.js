// The game in progress. Whatever the player asks for is played here at once, by the browser's own rules.

import { uuid } from "../../lib/http.js";
import { STOCK, countMoves, holds, moveTo, targetsOf } from "../../lib/moves.js";
import { refusal } from "../../play/refusals.js";
import { viewOf } from "../../play/view.js";
import { IllegalMoveError } from "../../rules/errors.js";
import { planTap } from "../input/taps.js";

/** @import { Grip } from "../../lib/moves.js" */
/** @import { GameState, Question, RefusalView, View } from "../../lib/protocol.js" */
/** @import { SavedGame } from "../../play/saved-game.js" */
/** @import { Help, LoggedCommand } from "../../saving/types.js" */
/** @import { Tour } from "../input/taps.js" */
/** @import { Command, Deal, Gesture } from "../types.js" */

/**
 * @typedef {object} Listener
 * @property {(before: SavedGame, command: LoggedCommand | null, after: SavedGame) => void} played
 *   There is something to log: a command, or else a new deal.
 * @property {(view: View, before: View, cause: Command | Deal | null) => void} arrived
 *   There is a new view. It has no cause if it was made elsewhere, as in another tab.
 * @property {(refusal: RefusalView, tapped: Grip | null, piles: string[]) => void} refused
 *   The piles are those that the refusal is about.
 */

export class Session {
  /** @type {Tour | null} */
  #tour = null;
  #clock;
  #listener;

  /**
   * @param {SavedGame} game
   * @param {{elapsed: number}} clock
   * @param {Listener} listener
   */
  constructor(game, clock, listener) {
    this.game = game;
    this.view = viewOf(game);
    this.#clock = clock;
    this.#listener = listener;
  }

  /**
   * @param {Command | Gesture} intent
   * @returns {boolean} Whether it changed the game.
   */
  submit(intent) {
    const commands = "grip" in intent ? this.#commandsFor(intent) : this.#ifPossible(intent);
    const last = commands.pop();
    if (!last) return false;
    try {
      // A further tap on a card may take its last move back on the way to another. Only the end is shown.
      for (const detour of commands) this.view = viewOf((this.game = this.#apply(this.game, detour)));
      this.#show(this.#apply(this.game, last), last);
      return true;
    } catch (error) {
      if (!(error instanceof IllegalMoveError)) throw error;
      this.#listener.refused({ reason: error.message, offer: null }, null, []);
      return false;
    }
  }

  /**
   * A new game. It gives the present one up, unless it was asked for by number.
   * @param {SavedGame} dealt
   * @param {Deal} cause
   * @returns {SavedGame} The game that was on the table.
   */
  deal(dealt, cause) {
    const left = cause.deal === undefined ? this.#leave() : this.game;
    const saved = dealt.with({ saved: true });
    this.#listener.played(dealt, null, saved);
    this.#show(saved, cause);
    return left;
  }

  /** @param {SavedGame} left It takes back a new game that has had no move. Any other game waits. */
  takeUp(left) {
    if (countMoves(this.game.state.steps) === 0) this.#leave();
    /** @type {Command} */
    const command = { action: "resume" };
    this.#show(this.#apply(left, command, left.state.clock_ms), command);
  }

  /** @param {SavedGame} game The same game, as it went on elsewhere. */
  follow(game) {
    this.#tour = null;
    this.#show(game, null);
  }

  /** @param {Question} kind The one that has been answered. */
  noteHelp(kind) {
    this.amend(this.#apply(this.game, { action: "help", kind }).state);
  }

  /** @param {Partial<GameState>} history What has changed of it, while the cards have not. */
  amend(history) {
    this.game = this.game.with(history);
    // The same object, since whoever holds it is still right about the cards.
    const { revision, saved, win } = this.game.state;
    Object.assign(this.view, { revision, saved, win });
  }

  #leave() {
    return this.game.state.saved ? this.#apply(this.game, { action: "leave" }) : this.game;
  }

  /**
   * @param {SavedGame} game
   * @param {Command | Help} command
   */
  #apply(game, command, clock = this.#clock.elapsed) {
    const logged = { ...command, key: uuid(), clock_ms: clock, at: Date.now() };
    const after = game.apply(logged);
    this.#listener.played(game, logged, after);
    return after;
  }

  /**
   * @param {SavedGame} game
   * @param {Command | Deal | null} cause
   */
  #show(game, cause) {
    const before = this.view;
    this.game = game;
    this.view = viewOf(game);
    if (this.view.id !== before.id) this.#tour = null;
    this.#listener.arrived(this.view, before, cause);
  }

  /**
   * @param {Gesture} gesture
   * @returns {Command[]}
   */
  #commandsFor(gesture) {
    const { grip } = gesture;
    // The card was built up automatically while it was held: there is nothing to explain.
    if (!holds(this.view.piles, grip)) return [];
    if (gesture.action === "tap") {
      const plan = planTap(this.view, grip, this.#tour);
      this.#tour = plan?.tour ?? null;
      return plan?.commands ?? this.#refuse(grip, null, grip);
    }
    const accepting = targetsOf(this.view, grip);
    const target = gesture.targets.find((pile) => accepting.includes(pile));
    return target ? [moveTo(grip, target)] : this.#refuse(grip, gesture.targets[0] ?? null, null);
  }

  /**
   * @param {Command} command
   * @returns {Command[]}
   */
  #ifPossible(command) {
    const { legal, mode, state, can_undo, can_redo, can_finish } = this.view;
    if (command.action === "move" && command.move === STOCK && !legal.includes(STOCK)) {
      return this.#refuse({ source: STOCK, count: 1 }, null, null);
    }
    /** @type {Record<string, boolean>} */
    const possible = {
      move: command.action === "move" && legal.includes(command.move),
      mode: command.action === "mode" && command.mode !== mode && state !== "won",
      redo: can_redo,
      finish: can_finish,
    };
    return (possible[command.action] ?? can_undo) ? [command] : [];
  }

  /**
   * @param {{source: string, count: number}} cards
   * @param {string | null} target
   * @param {Grip | null} tapped
   * @returns {Command[]}
   */
  #refuse({ source, count }, target, tapped) {
    const reason = refusal(this.game.play.now, source, count, target);
    if (reason) this.#listener.refused(reason, tapped, target ? [source, target] : [source]);
    return [];
  }
}

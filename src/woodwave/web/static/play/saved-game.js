// A player's game with its history: identity, times, clock and result. Only the server keeps its other lines.

import { GameTooLongError } from "../rules/errors.js";
import { say } from "../rules/sentences.js";
import { perform } from "./commands.js";
import { Playthrough } from "./playthrough.js";
import { MOST_STEPS, freestMode } from "./record.js";
import { isStuck } from "./stuck.js";

/**
 * @import { GameState, Mode } from "../lib/protocol.js"
 * @import { Command } from "./commands.js"
 */

/**
 * How a game begins. A mode of null is the game's own.
 * @typedef {Pick<GameState, "id" | "game" | "deal" | "layout" | "daily" | "level"> & {mode: Mode | null}} Beginning
 */

const SHORTEST_WIN_MS = 1000;

/** Every change returns a new one. */
export class SavedGame {
  /**
   * @param {GameState} state
   * @param {Playthrough} play
   */
  constructor(state, play) {
    /** @readonly */
    this.state = state;
    /** @readonly */
    this.play = play;
  }

  /**
   * The game before its first command.
   * @param {Beginning} beginning
   * @param {number} now
   */
  static begin({ id, game, deal, layout, daily, level, mode }, now) {
    const play = Playthrough.begin({ game, deal, layout }, mode);
    const state = {
      id,
      game,
      deal,
      layout,
      daily,
      level,
      steps: play.steps,
      cursor: play.cursor,
      revision: 0,
      revision_lead: 0,
      clock_ms: 0,
      created_at: now,
      updated_at: now,
      is_open: true,
      saved: false,
      helped: false,
      played_on: false,
      outcome: null,
      win: null,
    };
    return new SavedGame(state, play);
  }

  /**
   * Throws `DamagedRecordError` if the state's record does not replay.
   * @param {GameState} state
   */
  static restore(state) {
    return new SavedGame(state, Playthrough.resume(state));
  }

  /**
   * The same play with another history.
   * @param {Partial<GameState>} changes
   */
  with(changes) {
    return new SavedGame({ ...this.state, ...changes }, this.play);
  }

  /**
   * The game's next revision, or after help the same one. Throws `IllegalMoveError` if the rules object.
   * @param {Command} command
   */
  apply(command) {
    const clock_ms = Math.max(this.state.clock_ms, command.clock_ms);
    if (command.action === "help") {
      // Help after a win does not count.
      return this.with({ clock_ms, saved: true, helped: this.state.helped || !this.state.win });
    }
    const play = perform(this.play, command);
    // The first step, which chooses the mode, does not count.
    if (play.steps.length > MOST_STEPS + 1) {
      throw new GameTooLongError(say("too_long", { most: MOST_STEPS.toLocaleString("en") }));
    }
    const state = judged(play, {
      ...this.state,
      steps: play.steps,
      cursor: play.cursor,
      revision: this.state.revision + 1,
      clock_ms,
      updated_at: command.at,
      is_open: true,
      saved: true,
    });
    const closed = command.action === "leave" && { is_open: false, outcome: state.outcome ?? "given-up" };
    return new SavedGame({ ...state, ...closed }, play);
  }
}

/**
 * With its result. A win stands, while playing on in a game that was lost or given up takes that back.
 * @type {(play: Playthrough, state: GameState) => GameState}
 */
function judged({ now, steps }, state) {
  if (state.win) return state;
  if (!now.position.won) return { ...state, outcome: now.moves && isStuck(now) ? "stuck" : null };
  const clock_ms = Math.max(state.clock_ms, SHORTEST_WIN_MS);
  const mode = freestMode(steps.slice(0, now.cursor));
  return {
    ...state,
    clock_ms,
    outcome: "won",
    win: { moves: now.moves, clock_ms, mode, helped: state.helped },
  };
}

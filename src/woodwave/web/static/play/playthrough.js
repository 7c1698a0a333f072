// Playing a game: moves, mode switches, undo and redo.

import { DamagedRecordError, IllegalMoveError, WoodwaveError } from "../rules/errors.js";
import { say } from "../rules/sentences.js";
import { finishingMoves } from "./finish.js";
import { asDealt, nextMoment } from "./moment.js";
import { choosesMode, parseStep } from "./record.js";

/**
 * @import { Mode } from "../lib/protocol.js"
 * @import { Move } from "../rules/moves.js"
 * @import { Moment } from "./moment.js"
 * @import { GameRecord, Start } from "./record.js"
 */

/** A game's steps and the moment at its cursor. Every change returns a new one. */
export class Playthrough {
  /**
   * @param {string[]} steps
   * @param {Moment[]} moments As dealt, then after each step, so that moving the cursor replays nothing.
   * @param {number} cursor
   * @param {Move[]} played The moves that the last change made.
   */
  constructor(steps, moments, cursor, played = []) {
    this.steps = steps;
    this.moments = moments;
    this.cursor = cursor;
    this.played = played;
    this.now = moments[cursor];
    this.game = this.now.position.game;
    this.canUndo = cursor > 1;
    this.canRedo = cursor < steps.length;
  }

  /**
   * A new game, with its opening automatic moves made.
   * @param {Start} start
   * @param {Mode | null} mode Null for the game's own.
   */
  static begin(start, mode) {
    const first = asDealt(start);
    return new Playthrough([], [first], 0).extended(mode ?? first.mode);
  }

  /**
   * A recorded game. Every step is checked, those to redo as well.
   * @param {GameRecord} record
   */
  static resume(record) {
    const { steps, cursor } = record;
    if (!hasStep(steps, cursor)) throw new DamagedRecordError(say("cursor_outside"));
    if (!choosesMode(steps[0])) throw new DamagedRecordError(say("no_first_mode"));
    const moments = [asDealt(record)];
    for (const text of steps) moments.push(replayed(moments, text));
    return new Playthrough(steps, moments, cursor);
  }

  /**
   * Makes a move and the building that follows it.
   * @param {Move} move
   */
  move(move) {
    return this.extended(move);
  }

  /**
   * Changes the building mode, as a step that can be undone.
   * @param {Mode} mode
   */
  switch(mode) {
    if (!this.game.hasModes) throw new IllegalMoveError(say("no_building", { game: this.game.title }));
    return mode === this.now.mode ? this.rewind(this.cursor) : this.extended(mode);
  }

  /** Takes back one step, its automatic moves included. */
  undo() {
    if (!this.canUndo) throw new IllegalMoveError(say("nothing_to_undo"));
    return this.rewind(this.cursor - 1);
  }

  /** Makes the next step again. */
  redo() {
    if (!this.canRedo) throw new IllegalMoveError(say("nothing_to_redo"));
    return new Playthrough(
      this.steps,
      this.moments,
      this.cursor + 1,
      parseStep(this.steps[this.cursor]).moves,
    );
  }

  /** Goes back to just before the first move, in the mode chosen for it. Redo still walks forward. */
  restart() {
    let cursor = 1;
    while (cursor < this.cursor && choosesMode(this.steps[cursor])) cursor++;
    return this.rewind(cursor);
  }

  /**
   * Moves the cursor and keeps every step.
   * @param {number} cursor
   */
  rewind(cursor) {
    const { steps } = this;
    if (!hasStep(steps, cursor))
      throw new IllegalMoveError(say("no_such_step", { cursor, last: steps.length }));
    return new Playthrough(steps, this.moments, cursor);
  }

  /** Makes the obvious moves that win, each as a step of its own. */
  finish() {
    const moves = finishingMoves(this.now);
    if (!moves.length) throw new IllegalMoveError(say("cannot_finish"));
    return this.extended(...moves);
  }

  /**
   * @private
   * @param {(Move | Mode)[]} actions
   */
  extended(...actions) {
    const steps = this.steps.slice(0, this.cursor);
    const moments = this.moments.slice(0, this.cursor + 1);
    const played = [];
    for (const action of actions) {
      const [moment, step] = nextMoment(moments[steps.length], action, moments[0]);
      moments.push(moment);
      steps.push(`${step}`);
      played.push(...step.moves);
    }
    return new Playthrough(steps, moments, steps.length, played);
  }
}

/** @type {(steps: string[], cursor: number) => boolean} */
function hasStep(steps, cursor) {
  return Number.isInteger(cursor) && cursor >= 1 && cursor <= steps.length;
}

/**
 * The moment after these, by a recorded step that is checked against the rules.
 * @type {(moments: Moment[], text: string) => Moment}
 */
function replayed(moments, text) {
  const number = moments.length;
  let moment, step;
  try {
    [moment, step] = nextMoment(moments[number - 1], parseStep(text).action, moments[0]);
  } catch (error) {
    if (!(error instanceof WoodwaveError)) throw error;
    throw new DamagedRecordError(say("step_refused", { step: number, reason: error.message }));
  }
  if (`${step}` !== text) throw new DamagedRecordError(say("wrong_automatic_moves", { step: number }));
  return moment;
}

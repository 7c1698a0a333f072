// Where a game stands after some of its steps.

import { build, playTurn } from "../rules/automatic.js";
import { Move } from "../rules/moves.js";
import { progress } from "./progress.js";
import { Step, dealt } from "./record.js";

/**
 * @import { Mode } from "../lib/protocol.js"
 * @import { Position } from "../rules/position.js"
 * @import { Start } from "./record.js"
 */

/**
 * The position after `cursor` steps, with what the position alone does not tell.
 * @typedef {object} Moment
 * @property {number} cursor
 * @property {Position} position
 * @property {Mode} mode
 * @property {number} moves How many moves the player made to get here.
 * @property {number[]} best The highest that each of the game's measures of progress has been.
 */

/**
 * Before the first step.
 * @type {(start: Start) => Moment}
 */
export function asDealt(start) {
  const position = dealt(start);
  const { game } = position;
  return { cursor: 0, position, mode: game.defaultMode, moves: 0, best: progress(position) };
}

/**
 * The moment after one more action, and the step that records it. `first` is the moment as dealt.
 * @type {(moment: Moment, action: Move | Mode, first: Moment) => [Moment, Step]}
 */
export function nextMoment(moment, action, first) {
  const isMove = action instanceof Move;
  // A switch before the first move starts again from the cards as dealt.
  const origin = isMove || moment.moves ? moment : first;
  const mode = isMove ? moment.mode : action;
  const [position, automatic] = isMove
    ? playTurn(origin.position, action, mode)
    : build(origin.position, mode);
  const best = progress(position).map((measure, place) => Math.max(measure, origin.best[place]));
  const moves = moment.moves + Number(isMove);
  return [{ cursor: moment.cursor + 1, position, mode, moves, best }, new Step(action, automatic)];
}

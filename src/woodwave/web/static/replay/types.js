// Types shared between the replay's modules. Only the type checker loads this file.

/** @import { Mode, Pile, TurningPoint, Verdict } from "../table/types.js" */

/**
 * @typedef {object} Frame The table at one point of the timeline.
 * @property {number} cursor
 * @property {number} moves
 * @property {string} text
 * @property {string[]} played
 * @property {Pile[]} piles
 *
 * @typedef {object} Replay See docs/protocol.md.
 * @property {string} game
 * @property {Mode | null} mode
 * @property {number} cursor
 * @property {Pile[]} piles
 * @property {Frame[]} steps Each with only the piles that it changed.
 * @property {boolean} won
 * @property {{code: string} | {game_id: string}} source
 * @property {boolean} in_play
 * @property {string | null} link
 *
 * @typedef {{verdict: Verdict, start: Verdict, turning_point: TurningPoint | null}} Review
 */

export {};

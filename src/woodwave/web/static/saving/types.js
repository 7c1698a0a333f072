// What this browser stores. Only the type checker loads this file.

/** @import { ExerciseSource, GameState, Mode, Question } from "../lib/protocol.js" */

/**
 * @typedef {{action: "move", move: string}
 *   | {action: "mode", mode: Mode}
 *   | {action: "rewind", cursor: number}
 *   | {action: "undo" | "redo" | "restart" | "finish" | "resume" | "leave"}} Command
 * @typedef {{action: "help", kind: Question}} Help It moves no card, and leaves the revision as it is.
 * @typedef {(Command | Help) & {key: string, clock_ms: number, at: number}} LoggedCommand
 */

/**
 * @typedef {object} Batch Commands that the server has not confirmed. It holds all that it takes to replay them.
 * @property {string} key
 * @property {number} order
 * @property {string | null} tag That of the cookie under which it was played.
 * @property {GameState} base
 * @property {LoggedCommand[]} commands
 * @property {string} [refusal] Why the server would not take it.
 */

/**
 * An answer in Practice that the server has not heard of. One that settled nothing is only help.
 * @typedef {ExerciseSource & {is_right: boolean | null, at: number}} MarkedAnswer
 */

/**
 * @typedef {object} LocalGame A game as this browser last showed it.
 * @property {string} id
 * @property {string | null} tag
 * @property {GameState} state
 * @property {number} [played_at] When it last had a command here, by this device's clock.
 * @property {number} [confirmed_at] When the server last confirmed one.
 */

export {};

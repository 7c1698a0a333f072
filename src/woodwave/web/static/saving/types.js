// What this browser stores. Only the type checker loads this file.

/** @import { GameState, Mode } from "../lib/protocol.js" */

/**
 * @typedef {{action: "move", move: string}
 *   | {action: "mode", mode: Mode}
 *   | {action: "rewind", cursor: number}
 *   | {action: "undo" | "redo" | "restart" | "finish" | "resume" | "leave"}} Command
 * @typedef {Command & {key: string, clock_ms: number, at: number}} LoggedCommand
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
 * @typedef {object} LocalGame A game as this browser last showed it.
 * @property {string} id
 * @property {string | null} tag
 * @property {GameState} state
 * @property {number} [played_at] When it last had a command here, by this device's clock.
 * @property {number} [confirmed_at] When the server last confirmed one.
 */

export {};

// What a player can ask of the table. Only the type checker loads this file.

/** @import { Grip } from "../lib/moves.js" */
/** @import { Level } from "../lib/protocol.js" */
/** @import { Command as AnyCommand } from "../saving/types.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {AnyCommand} Command
 * @typedef {{action: "tap", grip: Grip} | {action: "drop", grip: Grip, targets: string[]}} Gesture
 *   A drop's targets are the piles that the card overlapped, the most overlapped first.
 * @typedef {{action: "deal", deal?: number, level?: Level | "random"}} Deal
 * @typedef {Command | Gesture | Deal} Intent Anything that the player can ask for.
 */

/**
 * What input, the screen reader and the settings need of a table. Practice has one of its own.
 * @typedef {Pick<Table, "root" | "board" | "view" | "piles" | "selection" | "highlight" | "marks" | "notices"
 *   | "preferences" | "onArrival" | "onRender" | "submit">} Surface
 */

export {};

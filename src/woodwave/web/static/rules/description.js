// A game as data, with every key filled in by the server. Only the type checker loads this file.

/** @import { Mode } from "../lib/protocol.js" */

/**
 * @typedef {"suit" | "alternating" | "any"} Build
 *
 * @typedef {object} Description
 * @property {string} title
 * @property {1 | 2} decks
 * @property {4 | 2 | 1} suits
 * @property {"foundations" | "columns" | "suits"} goal
 * @property {Mode} auto
 * @property {("reserves" | "columns" | "cells" | "foundations")[]} deal
 * @property {Foundations} foundations
 * @property {{count: number, dealt: number}} cells
 * @property {{cards: number[], face_down: boolean, to: "anywhere" | "foundations", build: boolean}} reserves
 * @property {Columns} columns
 * @property {{to: "waste" | "columns", turn: number, redeal: boolean, over_gaps: boolean}} stock
 *
 * @typedef {object} Foundations
 * @property {Build} build
 * @property {"ace" | "drawn"} base
 * @property {"none" | "one" | "all"} dealt
 * @property {"card" | "suit"} takes
 * @property {boolean} take_back
 *
 * @typedef {object} Columns
 * @property {number[]} cards
 * @property {number[]} face_down
 * @property {Build} build
 * @property {"card" | "run" | "suit-run" | "supermove" | "any"} lift
 * @property {"any" | "king" | "waste" | "none"} gap
 * @property {("reserve" | "waste" | "stock")[]} refill
 */

export {};

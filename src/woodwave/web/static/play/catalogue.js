// Deals that were won in every building mode, so that a new game costs no search.

/** @import { Level } from "../lib/protocol.js" */

/**
 * A game's winnable deals with their levels, in the order in which they were added.
 * @param {string} text The game's catalogue file: a number and a level on each line.
 * @returns {Map<number, Level>}
 */
export function parseCatalogue(text) {
  const lines = [...text.matchAll(/^(\d+) (\w+)/gm)];
  return new Map(lines.map(([, number, level]) => [Number(number), /** @type {Level} */ (level)]));
}

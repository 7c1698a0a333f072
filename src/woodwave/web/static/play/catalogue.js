// Deals that can be won in every building mode, so that a new game costs no search.

/** @import { Level } from "../lib/protocol.js" */

/** Chance deals keep to numbers that are easy to read out. */
export const LAST_CHANCE_DEAL = 1_000_000;

/**
 * A game's winnable deals with their levels, in the order in which they were added.
 * @param {string} text The game's catalogue file: its settings, then a number and a level on each line.
 * @returns {Map<number, Level>}
 */
export function parseCatalogue(text) {
  const lines = [...text.matchAll(/^(\d+) (\w+)/gm)];
  return new Map(lines.map(([, number, level]) => [Number(number), /** @type {Level} */ (level)]));
}

/**
 * @typedef {object} DailyDeals What the daily deals rest on, none of which ever changes.
 * @property {number[]} numbers The deals, in the order in which they were added.
 * @property {number} daily How many of the first the stride walks.
 * @property {string} weekly The initial of each deal's level when the week's deals were fixed.
 */

/**
 * @param {string} text The game's catalogue file.
 * @returns {DailyDeals}
 */
export function parseDailyDeals(text) {
  return {
    numbers: [...parseCatalogue(text).keys()],
    daily: Number(/^daily (\d+)/m.exec(text)?.[1]),
    weekly: /^weekly (\w+)/m.exec(text)?.[1] ?? "",
  };
}

/**
 * The deals of a level that the player has not played, or all of them once none is left.
 * @type {(catalogue: Map<number, Level>, level: string, played: Set<number | null>) => number[]}
 */
export function dealsToDraw(catalogue, level, played) {
  const winnable = [...catalogue.keys()].filter((number) => catalogue.get(number) === level);
  const fresh = winnable.filter((number) => !played.has(number));
  return fresh.length > 0 ? fresh : winnable;
}

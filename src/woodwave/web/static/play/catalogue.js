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
 * The deals from which the daily one is drawn: as many of the first as the file says.
 * @param {string} text The game's catalogue file.
 */
export function parseDailyDeals(text) {
  return [...parseCatalogue(text).keys()].slice(0, Number(/^daily (\d+)/m.exec(text)?.[1]));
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

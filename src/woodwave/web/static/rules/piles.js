// The places on a table.

/** @typedef {string} Pile Its notation, such as "t1". The first letter is its kind. */

export const FOUNDATION = "f";
export const CELL = "c";
export const RESERVE = "r";
export const TABLEAU = "t";
export const WASTE = "w";
export const STOCK = "s";

/** The first, which refills columns. */
export const THE_RESERVE = "r1";

/** @param {Pile} pile */
export function kindOf(pile) {
  return pile[0];
}

/**
 * Piles 1 to `count` of one kind.
 * @param {string} kind
 * @param {number} count
 */
export function numbered(kind, count) {
  return Array.from({ length: count }, (_, place) => kind + (place + 1));
}

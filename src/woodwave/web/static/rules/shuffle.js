// Numbered deals: the Microsoft FreeCell shuffle with FreeCell Pro's extension.

import { packs, top } from "./cards.js";

export const LAST_DEAL = 2 ** 33 - 1;

const MULTIPLIER = 214_013;
const INCREMENT = 2_531_011;
const WRITTEN = /^(?:(?:(?:# ?)?ms ?#?|#) ?)?(\d{1,20}|\d{1,3}(?:,\d{3}){1,5})$/i;

/**
 * A deal number as people write it: `617`, `#617`, `ms617`, `#ms617` or `11,982`. Null if no deal has it.
 * @param {string} text
 */
export function parseDealNumber(text) {
  const number = Number(WRITTEN.exec(text.trim())?.[1]?.replaceAll(",", ""));
  return number >= 1 && number <= LAST_DEAL ? number : null;
}

/**
 * The cards of a deal, in the order drawn.
 * @param {number} number
 * @param {number} decks
 */
export function shuffled(number, decks) {
  const pack = packs(decks);
  const drawn = [];
  let state = number % 2 ** 32;
  while (pack.length) {
    // The product stays under 2^53, so it is exact.
    state = (MULTIPLIER * state + INCREMENT) % 2 ** 32;
    const index = randomValue(number, state >>> 16) % pack.length;
    drawn.push(pack[index]);
    pack[index] = top(pack);
    pack.pop();
  }
  return drawn;
}

/** @type {(number: number, bits: number) => number} */
function randomValue(number, bits) {
  if (number < 2 ** 31) return bits & 0x7fff;
  return number < 2 ** 32 ? bits | 0x8000 : bits + 1;
}

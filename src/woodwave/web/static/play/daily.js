// The daily deal: the same for everyone on a date, in every release.

import { WoodwaveError } from "../rules/errors.js";
import { GAMES } from "../rules/games.js";
import { say } from "../rules/sentences.js";

// These two must never change.
export const FIRST_DAY = "2026-01-01";
const STRIDE = 1237;

const DAY_MS = 86_400_000;

/**
 * A winnable deal. The stride visits every daily deal before any comes round again.
 * @param {number[]} deals The game's daily deals.
 * @param {string} day As YYYY-MM-DD, which is read as UTC, so that every day is as long.
 */
export function dailyDeal(deals, day) {
  const days = (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY_MS;
  if (!(days >= 0)) throw new WoodwaveError(say("no_daily_deal", { day: FIRST_DAY }));
  return deals[(days * STRIDE) % deals.length];
}

/**
 * A UUID. It is the same on every device, so that two histories of a daily deal merge and count once.
 * @param {string} slug
 * @param {string} day
 * @param {number} attempt
 */
export function dailyId(slug, day, attempt) {
  const codes = [...slug].map((letter) => letter.charCodeAt(0));
  // Variants have names that start alike, so all of the name counts.
  const name = GAMES[slug].parent
    ? hex(
        codes.reduce((sum, code) => (sum * 31 + code) % 2 ** 48, 0),
        12,
      )
    : codes
        .slice(0, 6)
        .map((code) => hex(code, 2))
        .join("")
        .padEnd(12, "0");
  return `${day.replaceAll("-", "")}-${hex(attempt, 4)}-4000-8000-${name}`;
}

/** @type {(number: number, digits: number) => string} */
function hex(number, digits) {
  return number.toString(16).padStart(digits, "0");
}

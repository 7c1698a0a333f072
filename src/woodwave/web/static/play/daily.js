// The daily deal: the same for everyone on a date, in every release. play/daily.py explains its two rules.

import { WoodwaveError } from "../rules/errors.js";
import { GAMES } from "../rules/games.js";
import { say } from "../rules/sentences.js";

/** @import { DailyDeals } from "./catalogue.js" */

// These must never change.
export const FIRST_DAY = "2026-01-01";
const FIRST_MONDAY = "2027-02-01";
const STRIDE = 1237;
/** The initials of the levels, from Monday. */
const WEEK = [..."eemmmhh"];

const DAY_MS = 86_400_000;

/**
 * A winnable deal. A player who has played the stride's deal of that day gets it again.
 * @param {DailyDeals} deals
 * @param {string} day As YYYY-MM-DD, which is read as UTC, so that every day is as long.
 * @param {number | null} [played]
 * @returns {{deal: number, isByWeek: boolean}}
 */
export function dailyDeal(deals, day, played) {
  if (!(daysFrom(FIRST_DAY, day) >= 0)) throw new WoodwaveError(say("no_daily_deal", { day: FIRST_DAY }));
  const former = byStride(deals, daysFrom(FIRST_DAY, day));
  const days = daysFrom(FIRST_MONDAY, day);
  if (days < 0 || played === former) return { deal: former, isByWeek: false };
  const weekday = days % WEEK.length;
  const level = WEEK[weekday];
  const countIn = (/** @type {string[]} */ levels) => levels.filter((each) => each === level).length;
  const turn = Math.floor(days / WEEK.length) * countIn(WEEK) + countIn(WEEK.slice(0, weekday));
  const queue = queueOf(deals, level);
  const deal = queue[turn % queue.length];
  return { deal, isByWeek: deal !== former };
}

/** @type {(first: string, day: string) => number} */
function daysFrom(first, day) {
  return (Date.parse(day) - Date.parse(first)) / DAY_MS;
}

/** @type {(deals: DailyDeals, days: number) => number} */
function byStride({ numbers, daily }, days) {
  return numbers[(days * STRIDE) % daily];
}

/**
 * A level's deals in their turn: those that the stride never dealt, then its own from the oldest on.
 * @param {DailyDeals} deals
 * @param {string} level Its initial.
 */
function queueOf(deals, level) {
  const { numbers, daily, weekly } = deals;
  const days = daysFrom(FIRST_DAY, FIRST_MONDAY);
  const inTurn = numbers.slice(daily);
  for (let toCome = daily - 1; toCome >= days; toCome -= 1) inTurn.push(byStride(deals, toCome));
  for (let past = Math.max(0, days - daily); past < days; past += 1) inTurn.push(byStride(deals, past));
  const atLevel = new Set(numbers.filter((_, place) => weekly[place] === level));
  return inTurn.filter((number) => atLevel.has(number));
}

/**
 * A UUID. It is the same on every device, so that two histories of a daily deal merge and count once.
 * @param {string} slug
 * @param {string} day
 * @param {number} attempt
 * @param {boolean} isByWeek Such a deal has ids of its own, since histories of different cards cannot merge.
 */
export function dailyId(slug, day, attempt, isByWeek) {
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
  return `${day.replaceAll("-", "")}-${hex(attempt, 4)}-400${Number(isByWeek)}-8000-${name}`;
}

/** @type {(number: number, digits: number) => string} */
function hex(number, digits) {
  return number.toString(16).padStart(digits, "0");
}

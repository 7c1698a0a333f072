// The daily deal: the same for everyone on a date, in every release.

import { WoodwaveError } from "../rules/errors.js";
import { say } from "../rules/sentences.js";

/** @import { Level } from "../lib/protocol.js" */

// These three must never change.
export const FIRST_DAY = "2026-01-01";
const FROZEN_DEALS = 2000;
const STRIDE = 1237;

const DAY_MS = 86_400_000;

/**
 * A winnable deal. The stride visits every frozen deal before any comes round again.
 * @param {Map<number, Level>} catalogue
 * @param {string} day As YYYY-MM-DD, which is read as UTC, so that every day is as long.
 */
export function dailyDeal(catalogue, day) {
  const days = (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY_MS;
  if (!(days >= 0)) throw new WoodwaveError(say("no_daily_deal", { day: FIRST_DAY }));
  return [...catalogue.keys()][(days * STRIDE) % FROZEN_DEALS];
}

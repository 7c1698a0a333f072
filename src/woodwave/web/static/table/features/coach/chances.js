// The coach's chance in words. Only a proof is ever 0% or 100%.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { speaker } from "../../../rules/sentences.js";

/** @import { CoachAnswer } from "../../../lib/protocol.js" */
/** @typedef {Pick<CoachAnswer, "chance" | "hidden">} Chance */

const say = speaker(catalogue.chances);

/** A smaller change than this is not worth interrupting a screen reader for. */
const NEWSWORTHY = 0.05;

/** @param {Chance} answer */
export function percentage({ chance, hidden }) {
  if (chance === null) return say("not_sure");
  const rounded = Math.round(100 * chance);
  if (hidden && rounded < 1) return say("tiny");
  if (hidden && rounded > 99) return say("nearly_certain");
  return `${rounded}%`;
}

/**
 * The answer to "What are the chances?", and what it rests on.
 * @param {Chance} answer
 * @returns {[string, string]}
 */
export function chanceText(answer) {
  const gist = say("from_here", { chance: percentage(answer) });
  if (answer.hidden) return [gist, say("estimated")];
  if (answer.chance === null) return [say("unknown"), say("undecided")];
  return [gist, say("proved")];
}

/**
 * What to add to a hint, so that a move in a hopeless game is not taken for a way to win.
 * @param {Chance} answer
 */
export function outlookNote({ chance, hidden }) {
  return !hidden && chance === 0 ? say("hopeless") : "";
}

/**
 * @param {Chance} answer
 * @param {Chance | null} told The last that was announced.
 */
export function isNews(answer, told) {
  if (!told || told.hidden !== answer.hidden) return true;
  if (answer.chance === null || told.chance === null) return answer.chance !== told.chance;
  return Math.abs(answer.chance - told.chance) >= NEWSWORTHY;
}

// The coach's chance in words. Only a proof is ever 0% or 100%.

/** @import { CoachAnswer } from "../../../lib/protocol.js" */
/** @typedef {Pick<CoachAnswer, "chance" | "hidden">} Chance */

/** A smaller change than this is not worth interrupting a screen reader for. */
const NEWSWORTHY = 0.05;

/** @param {Chance} answer */
export function percentage({ chance, hidden }) {
  if (chance === null) return "not sure";
  const rounded = Math.round(100 * chance);
  if (hidden && rounded < 1) return "under 1%";
  if (hidden && rounded > 99) return "over 99%";
  return `${rounded}%`;
}

/**
 * The answer to "What are the chances?", and what it rests on.
 * @param {Chance} answer
 * @returns {[string, string]}
 */
export function chanceText(answer) {
  const gist = `The coach’s chance to win from here is ${percentage(answer)}.`;
  if (answer.hidden) return [gist, "That is an estimate for its own play. Yours may differ."];
  if (answer.chance === null) return ["Not sure.", "The coach found no win, but cannot rule one out."];
  return [gist, "Every card is known, so that is proved."];
}

/**
 * What to add to a hint, so that a move in a hopeless game is not taken for a way to win.
 * @param {Chance} answer
 */
export function outlookNote({ chance, hidden }) {
  return !hidden && chance === 0 ? "But this game cannot be won from here." : "";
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

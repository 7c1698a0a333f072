// Every answer begins with who gives it, since the solver knows what the player and the coach cannot.

import { create } from "../../../lib/dom.js";

/** @typedef {{name: string, knowledge: string}} Speaker */

export const COACH = { name: "Coach", knowledge: "sees only what you see" };
export const SOLVER = { name: "Solver", knowledge: "sees every card" };

/**
 * The words of a notice.
 * @param {Speaker} speaker
 * @param {string} text
 * @param {string | null} [reason]
 */
export function spokenBy({ name, knowledge }, text, reason) {
  const stop = create("span", "visually-hidden", ". ");
  const speaker = create("small", "speaker", create("b", "", name), ` ${knowledge}`, stop);
  const words = create("span", "answer", speaker, create("span", reason ? "gist" : "", text));
  if (reason) words.append(" ", create("span", "reason", reason));
  words.dataset.speaker = name.toLowerCase();
  return words;
}

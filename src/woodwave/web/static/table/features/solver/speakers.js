// Every answer begins with who gives it, since the solver knows what the player and the coach cannot.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { create } from "../../../lib/dom.js";
import { speaker } from "../../../rules/sentences.js";

/** @typedef {{name: string, knowledge: string}} Speaker */

const say = speaker(catalogue.speakers);

export const COACH = { name: say("coach"), knowledge: say("coach_sees") };
export const SOLVER = { name: say("solver"), knowledge: say("solver_sees") };

/**
 * The words of a notice.
 * @param {Speaker} speaker
 * @param {string} text
 * @param {string | null} [reason]
 */
export function spokenBy({ name, knowledge }, text, reason) {
  const stop = create("span", "visually-hidden", ". ");
  const heading = create("small", "speaker", create("b", "", name), ` ${knowledge}`, stop);
  const words = create("span", "answer", heading, create("span", reason ? "gist" : "", text));
  if (reason) words.append(" ", create("span", "reason", reason));
  words.dataset.speaker = name.toLowerCase();
  return words;
}

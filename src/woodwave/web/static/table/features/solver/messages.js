// The solver's answers as sentences. They claim no more than it has proved.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { speaker } from "../../../rules/sentences.js";

/** @import { Answer, Hint, TurningPoint, View } from "../../../lib/protocol.js" */
/** @typedef {Pick<Answer, "verdict" | "offer">} Outlook */

const say = speaker(catalogue.advice);

/**
 * The answer to "Can I still win?".
 * @param {Outlook} answer
 */
export function verdictText(answer) {
  return `${say(`answer_${answer.verdict}`)} ${outlookText(answer)}`;
}

/** @param {Outlook} answer */
export function outlookText({ verdict, offer }) {
  if (verdict === "winnable") return say("winnable");
  if (offer) return say(verdict === "lost" ? "lost_in_mode" : "unknown_in_mode");
  return verdict === "lost" ? say("lost") : say("unknown");
}

/**
 * @param {Answer} answer
 * @param {Hint | null | undefined} hint
 */
export function hintText(answer, hint) {
  if (!hint) return `${say("no_progress")} ${outlookText(answer)}`;
  const move = hint.text;
  return hint.guess ? `${outlookText(answer)} ${say("guess", { move })}` : say("move", { move });
}

/** @param {TurningPoint} point */
export function turningPointText({ move, number, text, certain }) {
  const effect = move
    ? say(certain ? "move_lost" : "move_doubtful", { number, move: text })
    : say(certain ? "step_lost" : "step_doubtful", { step: text });
  return `${say("win_from_here")} ${effect}`;
}

/**
 * Why there is no position to go back to.
 * @param {Answer} answer
 * @param {View} view
 */
export function noTurningPointText(answer, { mode }) {
  if (answer.verdict === "winnable") return `${say("no_need")} ${outlookText(answer)}`;
  if (answer.offer) return `${say("none_better")} ${outlookText(answer)}`;
  if (answer.start !== "lost") return say("no_earlier_win");
  return say(mode && mode !== "off" ? "lost_deal_in_mode" : "lost_deal");
}

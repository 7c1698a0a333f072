// The solver's answers as sentences. They claim no more than it has proved.

/** @import { Answer, Hint, TurningPoint, View } from "../../../lib/protocol.js" */
/** @typedef {Pick<Answer, "verdict" | "offer">} Outlook */

export const THINKING = "Thinking…";
export const ALREADY_WON = "This game is won already.";

/**
 * The answer to "Can I still win?".
 * @param {Outlook} answer
 */
export function verdictText(answer) {
  const opening = { winnable: "Yes.", lost: "No.", unknown: "Not sure." }[answer.verdict];
  return `${opening} ${outlookText(answer)}`;
}

/** @param {Outlook} answer */
export function outlookText({ verdict, offer }) {
  if (verdict === "winnable") return "This game can still be won.";
  if (offer) {
    const state = verdict === "lost" ? "This game is lost" : "No win is known";
    return `${state} with automatic building, but it can be won without it.`;
  }
  return verdict === "lost"
    ? "This game cannot be won from here."
    : "The solver found no win from here, but cannot rule one out.";
}

/**
 * @param {Answer} answer
 * @param {Hint | null | undefined} hint
 */
export function hintText(answer, hint) {
  if (!hint) return `No move gets anywhere. ${outlookText(answer)}`;
  return hint.guess ? `${outlookText(answer)} A guess: ${hint.text}.` : sentence(hint.text);
}

/** @param {TurningPoint} point */
export function turningPointText({ move, number, text, certain }) {
  const step = move ? `Move ${number}` : "The next step";
  const effect = certain ? `${step} lost the game` : `${step} led to no known win`;
  return `You can win from here. ${effect}: ${text}.`;
}

/**
 * Why there is no position to go back to.
 * @param {Answer} answer
 * @param {View} view
 */
export function noTurningPointText(answer, { mode }) {
  if (answer.verdict === "winnable") return "No need to go back. This game can still be won.";
  if (answer.offer) return `No earlier position is known to be better. ${outlookText(answer)}`;
  if (answer.start !== "lost") return "The solver found no win from any earlier position.";
  const proviso = mode && mode !== "off" ? " with this automatic building" : "";
  return `This deal was lost from the start${proviso}. No move of yours is to blame.`;
}

/** @param {string} text */
export function sentence(text) {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

// Asks the unit of coaching/advising.py.

import contract from "./built/contract.json" with { type: "json" };
import { factInWords, worded } from "./words.js";

/**
 * @import { CoachAnswer, Grade } from "../lib/protocol.js"
 * @import { Desk } from "./desk.js"
 * @import { CoachRequest } from "./requests.js"
 */

const { CHANCE, BEST_CHOICE, EVERY_CHOICE, UNDECIDED } = contract.constants.advice;
const QUESTIONS = { chance: CHANCE, advice: BEST_CHOICE, grades: EVERY_CHOICE };
const GRADES = /** @type {Grade[]} */ (contract.grades);

/** @type {(desk: Desk, request: CoachRequest) => Omit<CoachAnswer, "revision">} */
export function coachAnswer(desk, { question, sight }) {
  const { advice } = desk;
  Object.assign(advice, { sight: desk.sight(sight), question: QUESTIONS[question] });
  desk.units.run("advice", advice);
  const { chance, options } = advice;
  const answer = { chance: chance === UNDECIDED ? null : chance, hidden: Boolean(advice.is_estimate) };
  const moves = Array.from({ length: options.count }, (_, place) => options.each[place].move);
  if (question === "advice") {
    const reason = factInWords(desk, sight, advice.case);
    return { ...answer, advice: moves.length ? worded(desk, sight, moves[0]) : null, reason };
  }
  const grades = moves.map((move, place) => [desk.move(move), GRADES[advice.grades[place]]]);
  return question === "grades" ? { ...answer, grades: Object.fromEntries(grades) } : answer;
}

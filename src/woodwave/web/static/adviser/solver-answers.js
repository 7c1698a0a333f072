// Asks the unit of solving/analyst/.

import catalogue from "../../../sentences.json" with { type: "json" };
import { playTurn } from "../rules/automatic.js";
import { parseStep } from "../play/record.js";
import { STOCK } from "../rules/piles.js";
import { speaker } from "../rules/sentences.js";
import contract from "./built/contract.json" with { type: "json" };
import { modeCode } from "./desk.js";
import { BYTES } from "./records.js";
import { factInWords, positionOf, worded } from "./words.js";

/**
 * @import { Answer, TurningPoint, Verdict } from "../lib/protocol.js"
 * @import { Desk } from "./desk.js"
 * @import { Compiled } from "./records.js"
 * @import { Layout, SolverRequest } from "./requests.js"
 */

const say = speaker(catalogue.solver);

const { VERDICT, HINT, SOLUTION, TURNING_POINT, NO_MOMENT, NO_MOVE } = contract.constants.analyst;
const QUESTIONS = { verdict: VERDICT, hint: HINT, solution: SOLUTION, "turning-point": TURNING_POINT };
const VERDICTS = /** @type {Verdict[]} */ (contract.verdicts);

/**
 * @param {Desk} desk
 * @param {SolverRequest} request
 * @param {Uint8Array | null} known
 */
export function solverAnswer(desk, request, known) {
  const { question, moments, switched } = request;
  const [asked, now] = [desk.units.newRecord("analyst"), moments[moments.length - 1]];
  Object.assign(asked, { solver: desk.solver, question: QUESTIONS[question], best: now.best, offers: true });
  Object.assign(asked, { count: moments.length, modes: moments.map(({ mode }) => modeCode(mode)) });
  Object.assign(asked, { states: moments.map((each) => desk.state(each)), switched: desk.state(switched) });
  if (known) asked.known = known;
  desk.units.run("analyst", asked);
  if (asked.fault) throw new Error("A search claimed a win that the rules do not bear out.");

  /** @type {number[]} */
  const line = [...asked.moves.subarray(0, asked.length)];
  /** @type {Omit<Answer, "revision">} */
  const answer = { verdict: VERDICTS[asked.verdict], offer: asked.offer ? "off" : null };
  if (question === "hint") Object.assign(answer, hint(desk, now, line, asked.guess));
  if (question === "solution") answer.solution = solution(desk, now, line);
  if (question === "turning-point") {
    answer.turning_point = turningPoint(desk, request, asked);
    answer.start = VERDICTS[asked.start];
  }
  return { answer, known: /** @type {Uint8Array} */ (asked.known[BYTES]) };
}

/** @type {(desk: Desk, now: Layout, line: number[], guess: number) => Pick<Answer, "hint" | "reason">} */
function hint(desk, now, line, guess) {
  if (line.length) {
    return { hint: { ...worded(desk, now, line[0]), guess: false }, reason: reasonForLine(desk, now, line) };
  }
  if (guess === NO_MOVE) return { hint: null, reason: null };
  return { hint: { ...worded(desk, now, guess), guess: true }, reason: say("guess") };
}

/**
 * It may name a card of the stock. Other hidden cards stay so: turning one up is a reason in itself.
 * @type {(desk: Desk, now: Layout, line: number[]) => string}
 */
function reasonForLine(desk, now, line) {
  const [position, asked] = [positionOf(desk, now), desk.units.newRecord("reasons")];
  const piles = desk.game.piles.map((pile) => (pile === STOCK ? position.at(pile) : position.visible(pile)));
  const [sight, plan] = [{ ...now, piles }, line.slice(0, asked.plan.length)];
  Object.assign(asked, { rules: desk.solver.rules, mode: modeCode(now.mode), start: desk.state(sight) });
  Object.assign(asked, { plan, planned: plan.length, chance: 1, is_proved: true });
  desk.units.run("reasons", asked);
  return factInWords(desk, sight, asked);
}

/** @type {(desk: Desk, now: Layout, line: number[]) => Answer["solution"]} */
function solution(desk, now, line) {
  let position = positionOf(desk, now);
  return line.map((move) => {
    const before = { ...position, mode: now.mode };
    [position] = playTurn(position, desk.move(move), now.mode);
    return worded(desk, before, move);
  });
}

/** @type {(desk: Desk, request: SolverRequest, asked: Compiled) => TurningPoint | null} */
function turningPoint(desk, { moments, steps }, asked) {
  if (asked.turning_point === NO_MOMENT) return null;
  const moment = moments[asked.turning_point];
  const { action } = parseStep(steps[moment.cursor]);
  const step =
    typeof action === "string"
      ? { move: null, text: say(`switch_to_${action}`) }
      : worded(desk, moment, desk.moveCode(action));
  return { cursor: moment.cursor, number: moment.moves + 1, certain: Boolean(asked.certain), ...step };
}

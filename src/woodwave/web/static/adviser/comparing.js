// What a win is compared with. Each answer is only a number of moves, so it gives nothing away.

import { playTurn } from "../rules/automatic.js";
import { STOCK } from "../rules/piles.js";
import contract from "./built/contract.json" with { type: "json" };
import { sightOf } from "./requests.js";
import { solverAnswer } from "./solver-answers.js";
import { positionOf } from "./words.js";

/**
 * @import { Desk } from "./desk.js"
 * @import { Layout, SolverRequest } from "./requests.js"
 */

/** @typedef {{moves: number | null}} Length The player's moves to a win, or null if there was none. */

/** The coach remembers its searches, so one return to a position is not yet a circle. */
const MOST_VISITS = 3;

/**
 * Plays the cards out. The coach is handed only what a player sees at each move.
 * @type {(desk: Desk, start: Layout) => Length}
 */
export function coachsGame(desk, start) {
  const { mode } = start;
  // A record of its own, so that no hint follows a line that is found here.
  const advice = desk.units.newRecord("advice");
  /** @type {Map<string, number>} */
  const visits = new Map();
  let [position, isStockSeen, moves] = [positionOf(desk, start), false, 0];
  for (; !position.won; moves += 1) {
    const key = [...position.piles, position.hidden].join("|");
    visits.set(key, (visits.get(key) ?? 0) + 1);
    if (visits.get(key) === MOST_VISITS) return { moves: null };
    isStockSeen ||= !position.count(STOCK);
    const sight = desk.sight(sightOf({ position, mode }, isStockSeen));
    Object.assign(advice, { sight, question: contract.constants.advice.NEXT_MOVE });
    desk.units.run("advice", advice);
    if (!advice.options.count) return { moves: null };
    [position] = playTurn(position, desk.move(advice.options.each[0].move), mode);
  }
  return { moves };
}

/**
 * The solver's shortened solution. It starts from no known line, and leaves none for a hint to follow.
 * @type {(desk: Desk, request: Omit<SolverRequest, "question">) => Length}
 */
export function shortestLine(desk, request) {
  const { verdict, solution = [] } = solverAnswer(desk, { ...request, question: "solution" }, null).answer;
  return { moves: verdict === "winnable" ? solution.length : null };
}

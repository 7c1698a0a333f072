// A review in a player's words. An estimate is never 0% or 100%.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { speaker } from "../../rules/sentences.js";
import { percentage } from "../../table/features/coach/chances.js";
import { chanceAfter, runsOfLuck } from "./graph-shapes.js";
import { isCostly } from "./marks.js";

/** @import { PlacedMark } from "./marks.js" */

const say = speaker(catalogue.review);
/** @type {Record<string, string>} */
const THEMES = catalogue.themes;

const BY_COACH = { name: say("coach"), knowledge: say("coach_judges") };
const BY_SOLVER = { name: say("solver"), knowledge: say("solver_judges") };

/** A card that changed the chance by less than this goes without a word. */
const WORTH_A_WORD = 0.02;

/** @param {PlacedMark[]} marks Who speaks for all of them. With no coach, none has an estimated chance. */
export function speakerOf(marks) {
  return marks.some(({ is_estimate, chance }) => is_estimate && chance !== null) ? BY_COACH : BY_SOLVER;
}

/** @param {PlacedMark} mark */
export function themeOf({ theme }) {
  const key = theme?.replaceAll("-", "_");
  return key ? { name: THEMES[key], advice: THEMES[`${key}_advice`] } : null;
}

/**
 * What a move cost: "Your chance to win fell from 54% to 42%."
 * @param {PlacedMark} mark
 */
export function harmOf(mark) {
  if (!mark.is_estimate) return say("harm_lost");
  const [from, to] = [mark.before, mark.chance].map(estimate);
  return from === to ? say("harm_slight", { from }) : say("harm", { from, to });
}

/** @param {PlacedMark} mark The same, for a list. */
export function fallOf(mark) {
  if (!mark.is_estimate) return say("fall_lost");
  const [from, to] = [mark.before, mark.chance].map(estimate);
  return from === to ? say("fall_slight", { from }) : say("fall", { from, to });
}

/**
 * The coach's choice, beside the move that was made.
 * @param {PlacedMark} mark
 */
export function choiceOf({ move, best, before, chance, is_estimate }) {
  if (!best) return say(!is_estimate && before === 0 ? "no_move_wins" : "no_choice");
  if (best.move === move) return say(is_estimate ? "same_choice" : "keeps_win");
  return say(!is_estimate && chance === 1 ? "another_win" : "move", { move: best.text });
}

/**
 * How the game stands at a frame of the timeline, and what brought that about.
 * @param {PlacedMark[]} marks
 * @param {number} place
 */
export function standingAt(marks, place) {
  const index = marks.findIndex((mark) => mark.place === place - 1);
  const [made, next] = [marks[index], marks.find((mark) => mark.place === place)];
  if (!made) return next ? outlook(next.before, next.is_estimate) : "";
  const [after, isEstimate] = [chanceAfter(marks, index), (next ?? made).is_estimate];
  const harm = isCostly(made) ? harmOf(made) : "";
  if (isEstimate && Math.abs(made.luck) >= WORTH_A_WORD) {
    return `${harm} ${say(`${luckOf(made)}_luck`, { to: estimate(after) })}`.trim();
  }
  return harm && isEstimate === made.is_estimate ? harm : `${harm} ${outlook(after, isEstimate)}`.trim();
}

/**
 * All that the graph points out, in order.
 * @param {PlacedMark[]} marks
 */
export function graphInWords(marks) {
  if (marks.length === 0) return [];
  const runs = new Map(runsOfLuck(marks).map((run) => [run.last, run]));
  const told = [`${say("at_the_start")} ${outlook(marks[0].before, marks[0].is_estimate)}`];
  for (const [index, mark] of marks.entries()) {
    const { number, before, is_estimate } = mark;
    const after = chanceAfter(marks, index);
    const next = marks[index + 1];
    if (isCostly(mark)) told.push(costAt(mark));
    const run = runs.get(mark);
    if (run) {
      const luck = luckOf(run);
      const first = run.first.number;
      const [from, to] = [run.first.chance, after].map(estimate);
      told.push(
        say(run.first === mark ? `${luck}_luck_at` : `${luck}_luck_during`, { first, number, from, to }),
      );
    }
    if (is_estimate && next && !next.is_estimate) {
      told.push(`${say("all_known", { number })} ${outlook(after, false)}`);
    } else if (next && (before === null) !== (after === null)) {
      told.push(`${say("after_move", { number })} ${outlook(after, next.is_estimate)}`);
    }
  }
  const last = marks.length - 1;
  return [...told, `${say("at_the_end")} ${outlook(chanceAfter(marks, last), marks[last].is_estimate)}`];
}

/** @param {PlacedMark} mark */
function costAt({ number, before, chance, is_estimate }) {
  if (!is_estimate) return say("move_lost", { number });
  const [from, to] = [before, chance].map(estimate);
  return from === to ? say("move_cost_slight", { number, from }) : say("move_cost", { number, from, to });
}

/**
 * @param {number | null} chance
 * @param {boolean} isEstimate
 */
function outlook(chance, isEstimate) {
  if (chance === null) return say("undecided");
  if (isEstimate) return say("chance", { chance: estimate(chance) });
  return chance ? say("winnable") : say("lost");
}

/** @param {number | null} chance */
function estimate(chance) {
  return percentage({ chance, hidden: true });
}

/** @param {{luck: number}} markOrRun */
function luckOf({ luck }) {
  return luck > 0 ? "good" : "bad";
}

// A review in words. A point is a hundredth of the chance to win, and only a proof is ever 0% or 100%.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { speaker } from "../../rules/sentences.js";
import { percentage } from "../../table/features/coach/chances.js";
import { chanceAfter, runsOfLuck } from "./graph-shapes.js";

/** @import { PlacedMark } from "./marks.js" */

const say = speaker(catalogue.review);

const BY_COACH = { name: say("coach"), knowledge: say("coach_judges") };
const BY_PROOF = { name: say("proof"), knowledge: say("proof_judges") };
const BY_SEARCH = { name: say("solver"), knowledge: say("solver_judges") };

/** A card that changed the chance by less than this goes without a word. */
const WORTH_A_WORD = 0.02;

/** @param {PlacedMark[]} marks In a game with no coach, none has a chance while a card is hidden. */
export function hasEstimates(marks) {
  return marks.some(({ is_estimate, chance }) => is_estimate && chance !== null);
}

/** @param {PlacedMark[]} marks Who speaks for all of them. */
export function speakerOf(marks) {
  if (hasEstimates(marks)) return BY_COACH;
  return marks.some(({ before, chance }) => before === null || chance === null) ? BY_SEARCH : BY_PROOF;
}

/**
 * What a move that is not fine did: "Move 3 cost 14 points."
 * @param {PlacedMark} mark
 */
export function harmOf(mark) {
  return say(mark.grade === say("worth_nothing") ? "move_lost" : "move_cost", {
    number: mark.number,
    count: costOf(mark),
  });
}

/** @param {PlacedMark} mark Its tab: the move's number, between the words that a narrow screen leaves out. */
export function tabOf(mark) {
  const key = mark.grade === say("worth_nothing") ? "tab_lost" : "tab_cost";
  return say(key, { number: mark.number, count: costOf(mark) }).split("|");
}

/**
 * What the better move and the played one were worth. They differ by just the cost, however each would round.
 * @param {PlacedMark} mark
 */
export function worthsOf(mark) {
  if (mark.grade === say("worth_nothing")) return [say("worth_a_win"), say("worth_nothing")];
  const best = Math.round(100 * (mark.before ?? 0));
  return [best, best - costOf(mark)].map((each) => percentage({ chance: each / 100, hidden: true }));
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
  return [
    made.grade !== "fine" &&
      say(made.grade === say("worth_nothing") ? "it_lost" : "it_cost", { count: costOf(made) }),
    Math.abs(made.luck) >= WORTH_A_WORD && say(`${luckOf(made)}_luck`, { count: sizeOf(made) }),
    outlook(chanceAfter(marks, index), (next ?? made).is_estimate),
  ]
    .filter(Boolean)
    .join(" ");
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
    if (mark.grade === say("worth_nothing")) told.push(harmOf(mark));
    else if (mark.grade === "mistake") {
      const [best, left] = worthsOf(mark);
      told.push(say("mistake", { number, count: costOf(mark), best, left }));
    }
    const run = runs.get(mark);
    if (run) {
      const luck = luckOf(run);
      const [count, first] = [sizeOf(run), run.first.number];
      told.push(
        say(run.first === mark ? `${luck}_luck_at` : `${luck}_luck_during`, { first, number, count }),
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

/**
 * @param {number | null} chance
 * @param {boolean} isEstimate
 */
function outlook(chance, isEstimate) {
  if (chance === null) return say("not_proved");
  if (isEstimate) return say("chance", { chance: percentage({ chance, hidden: true }) });
  return chance ? say("proved_winnable") : say("proved_lost");
}

/** @param {PlacedMark} mark */
function costOf({ before, chance }) {
  return Math.round(100 * ((before ?? 0) - (chance ?? 0)));
}

/** @param {{luck: number}} markOrRun */
function luckOf({ luck }) {
  return luck > 0 ? "good" : "bad";
}

/** @param {{luck: number}} markOrRun */
function sizeOf({ luck }) {
  return Math.round(100 * Math.abs(luck));
}

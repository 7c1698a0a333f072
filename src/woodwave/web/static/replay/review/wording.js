// A review in words. A point is a hundredth of the chance to win, and only a proof is ever 0% or 100%.

import { percentage } from "../../table/features/coach/chances.js";
import { chanceAfter, runsOfLuck } from "./graph-shapes.js";

/** @import { PlacedMark } from "./marks.js" */

const BY_COACH = { name: "Coach", knowledge: "judges from what you could see" };
const BY_PROOF = { name: "Proved", knowledge: "with no card hidden" };
const BY_SEARCH = { name: "Solver", knowledge: "says only what it has proved" };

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
 * What a move that is not fine did: "cost 14 points".
 * @param {PlacedMark} mark
 */
export function harmOf(mark) {
  return mark.grade === "loses" ? "lost the game" : `cost ${points(costOf(mark))}`;
}

/**
 * What the better move and the played one were worth. They differ by just the cost, however each would round.
 * @param {PlacedMark} mark
 */
export function worthsOf(mark) {
  if (mark.grade === "loses") return ["can win", "loses"];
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
    made.grade !== "fine" && `It ${harmOf(made)}.`,
    Math.abs(made.luck) >= WORTH_A_WORD && `The cards ${luckOf(made)}.`,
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
  const told = [`At the start: ${outlook(marks[0].before, marks[0].is_estimate)}`];
  for (const [index, mark] of marks.entries()) {
    const { number, before, is_estimate } = mark;
    const after = chanceAfter(marks, index);
    const next = marks[index + 1];
    if (mark.grade === "loses") told.push(`Move ${number} lost the game.`);
    else if (mark.grade === "mistake") {
      told.push(`Move ${number}, a mistake, ${harmOf(mark)}: ${worthsOf(mark).join(" to ")}.`);
    }
    const run = runs.get(mark);
    if (run) {
      const when = run.first === mark ? `At move ${number}` : `In moves ${run.first.number} to ${number}`;
      told.push(`${when} the cards ${luckOf(run)}.`);
    }
    if (is_estimate && next && !next.is_estimate) {
      told.push(`After move ${number} every card is known. ${outlook(after, false)}`);
    } else if (next && (before === null) !== (after === null)) {
      told.push(`After move ${number}: ${outlook(after, next.is_estimate)}`);
    }
  }
  const last = marks.length - 1;
  return [...told, `At the end: ${outlook(chanceAfter(marks, last), marks[last].is_estimate)}`];
}

/**
 * @param {number | null} chance
 * @param {boolean} isEstimate
 */
function outlook(chance, isEstimate) {
  if (chance === null) return "Not proved won or lost.";
  if (isEstimate) return `Chance to win ${percentage({ chance, hidden: true })}.`;
  return chance ? "Proved winnable." : "Proved lost.";
}

/** @param {PlacedMark} mark */
function costOf({ before, chance }) {
  return Math.round(100 * ((before ?? 0) - (chance ?? 0)));
}

/** @param {{luck: number}} markOrRun */
function luckOf({ luck }) {
  return `${luck > 0 ? "gave" : "cost"} you ${points(Math.round(100 * Math.abs(luck)))}`;
}

/** @param {number} count */
function points(count) {
  return `${count} ${count === 1 ? "point" : "points"}`;
}

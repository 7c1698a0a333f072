// What the graph of a review is made of. Places are frames of the timeline, and heights are chances.

import { isCostly } from "./marks.js";

/** @import { PlacedMark } from "./marks.js" */

/**
 * @typedef {[place: number, chance: number]} Point
 * @typedef {{kind: "costliest" | "mistake" | "luck", rank: number, points: Point[]}} Swing
 * @typedef {object} Shapes
 * @property {Point[][]} lines One for each stretch in which the chance is known.
 * @property {Swing[]} swings
 * @property {[from: number, to: number][]} undecided
 */

/** Luck below this is drawn, but not pointed out. */
const NOTABLE_LUCK = 0.08;
/** A card that matters less than this neither begins a run of luck nor ends one. */
const SLIGHT_LUCK = 0.01;
/** In hundredths of a phone's graph. */
const NUMBER_WIDTH = 7;

/**
 * A move's first half shows what the player did, and its second what the cards did.
 * @param {PlacedMark[]} marks
 * @returns {Shapes}
 */
export function shapesOf(marks) {
  /** @type {Shapes} */
  const shapes = { lines: [], swings: [], undecided: [] };
  /** @type {Point[] | null} */
  let line = null;
  for (const [index, mark] of marks.entries()) {
    const { place, before, chance, rank } = mark;
    const after = chanceAfter(marks, index);
    const middle = place + 0.5;
    /** @type {[number, number | null][]} */
    const stops = [
      [place, before],
      [middle, chance],
      [place + 1, after],
    ];
    for (const [at, height] of stops) {
      if (height === null) line = null;
      else if (!line) shapes.lines.push((line = [[at, height]]));
      else if (String(line.at(-1)) !== String([at, height])) line.push([at, height]);
    }
    if (before !== null && chance !== null && isCostly(mark)) {
      shapes.swings.push({
        kind: rank ? "costliest" : "mistake",
        rank,
        points: [
          [place, before],
          [middle, chance],
        ],
      });
    }
  }
  for (const { first, last } of runsOfLuck(marks)) {
    const points = shapes.lines.flat().filter(([at]) => at > first.place && at <= last.place + 1);
    if (points.length > 0) shapes.swings.push({ kind: "luck", rank: 0, points });
  }
  shapes.undecided = gapsBetween(shapes.lines, marks[0]?.place ?? 0, (marks.at(-1)?.place ?? -1) + 1);
  return shapes;
}

/**
 * How high the number of each costliest decision stands. It would hide its own fall, so it keeps to the top if it can.
 * @param {number[]} places In hundredths of the graph's width, the costliest first.
 */
export function numberHeights(places) {
  /** @type {number[]} */
  const heights = [];
  for (const place of places) {
    const taken = heights.filter((_, other) => Math.abs(places[other] - place) < NUMBER_WIDTH);
    heights.push([1, 0.5].find((height) => !taken.includes(height)) ?? 0);
  }
  return heights;
}

/**
 * Moves in a row whose cards were all good or all bad, where that adds up to much. A costly move ends a run.
 * @param {PlacedMark[]} marks
 */
export function runsOfLuck(marks) {
  /** @type {{first: PlacedMark, last: PlacedMark, luck: number}[]} */
  const runs = [];
  let run = null;
  for (const mark of marks) {
    if (isCostly(mark)) run = null;
    if (Math.abs(mark.luck) < SLIGHT_LUCK) continue;
    if (!run || run.luck * mark.luck < 0) runs.push((run = { first: mark, last: mark, luck: 0 }));
    run.last = mark;
    run.luck += mark.luck;
  }
  return runs.filter(({ luck }) => Math.abs(luck) >= NOTABLE_LUCK);
}

/**
 * The chance once a move is made and its cards are seen.
 * @param {PlacedMark[]} marks
 * @param {number} index
 */
export function chanceAfter(marks, index) {
  const { place, chance, luck } = marks[index];
  const next = marks[index + 1];
  if (next?.place === place + 1) return next.before;
  return chance === null ? null : Math.min(Math.max(chance + luck, 0), 1);
}

/**
 * @param {Point[][]} lines
 * @param {number} start
 * @param {number} end
 */
function gapsBetween(lines, start, end) {
  /** @type {[number, number][]} */
  const gaps = [];
  let from = start;
  for (const line of lines) {
    if (line[0][0] > from) gaps.push([from, line[0][0]]);
    from = line[line.length - 1][0];
  }
  if (from < end) gaps.push([from, end]);
  return gaps;
}

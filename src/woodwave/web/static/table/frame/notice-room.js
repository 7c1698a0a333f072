// Finds the place on the felt where a notice covers the least.

import { overlap } from "../../board/geometry.js";

/** @import { Box } from "../../board/types.js" */
/** @typedef {{box: Box, covered: number[]}} Room A place, and the area that it covers of each tier. */

/** Between a notice and a card that it keeps clear of. */
const GAP = 2;

/**
 * @param {{width: number, height: number}} size
 * @param {Box} area Where it may lie.
 * @param {Box[][]} tiers What it should not cover, the most important first.
 * @returns {Room}
 */
export function findRoom({ width, height }, area, tiers) {
  const [left, right] = [area.x, Math.max(area.x, area.x + area.width - width)];
  const [top, bottom] = [area.y, Math.max(area.y, area.y + area.height - height)];
  const best = (/** @type {number[]} */ xs, /** @type {number[]} */ ys) =>
    ys
      .flatMap((y) => xs.map((x) => ({ x, y, width, height })))
      .map((box) => ({ box, covered: tiers.map((tier) => coveredBy(box, tier)) }))
      .reduce(better);

  // The most natural first, since a tie goes to the first.
  const xs = [(left + right) / 2, right, left];
  const ys = [bottom, top];
  const atEdge = best(xs, ys);
  if (!atEdge.covered.some(Boolean)) return atEdge;

  // Any free place can slide until it touches a card or the edge, so only those need trying.
  for (const box of tiers.flat()) {
    xs.push(box.x - width - GAP, box.x + box.width + GAP);
    ys.push(box.y - height - GAP, box.y + box.height + GAP);
  }
  return best(within(xs, left, right), within(ys, top, bottom));
}

/** @param {Room} room */
export function isClear({ covered }) {
  return !covered[0];
}

/**
 * @template {Room} T
 * @param {T} first
 * @param {T} second
 */
export function better(first, second) {
  const differences = first.covered.map((area, tier) => area - (second.covered[tier] ?? 0));
  return (differences.find(Boolean) ?? 0) > 0 ? second : first;
}

/**
 * @param {Box} box
 * @param {Box[]} others
 */
export function coveredBy(box, others) {
  return Math.round(others.reduce((area, other) => area + overlap(box, other), 0));
}

/**
 * @param {number[]} values
 * @param {number} least
 * @param {number} most
 */
function within(values, least, most) {
  return [...new Set(values)].filter((value) => value >= least && value <= most);
}

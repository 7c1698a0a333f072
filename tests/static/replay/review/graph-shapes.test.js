import assert from "node:assert/strict";
import { test } from "node:test";

import { numberHeights, runsOfLuck, shapesOf } from "#static/replay/review/graph-shapes.js";
import { OPEN, marksOf } from "../../support/marks.js";

const drawn = (points) => points.map((point) => point.join(":")).join(" ");

test("a move that is both a mistake and unlucky falls twice, once for each", () => {
  const { lines, swings, undecided } = shapesOf(marksOf([0.75, 0.5, { grade: "mistake", luck: -0.25 }]));
  assert.deepEqual(lines.map(drawn), ["0:0.75 0.5:0.5 1:0.25"]);
  assert.deepEqual(
    swings.map(({ kind, points }) => `${kind} ${drawn(points)}`),
    ["mistake 0:0.75 0.5:0.5", "luck 0.5:0.5 1:0.25"],
  );
  assert.deepEqual(undecided, []);
});

test("one of the costliest decisions is pointed out, however small", () => {
  const { swings } = shapesOf(marksOf([0.5, 0.49], [0.49, 0.47, { rank: 1 }]));
  assert.deepEqual(
    swings.map(({ kind, rank, points }) => `${kind} ${rank} ${drawn(points)}`),
    ["costliest 1 1:0.49 1.5:0.47"],
  );
});

test("numbers that would overlap stand one below the other", () => {
  assert.deepEqual(numberHeights([10, 50, 90]), [1, 1, 1]);
  assert.deepEqual(numberHeights([50, 51, 52]), [1, 0.5, 0]);
  assert.deepEqual(numberHeights([50, 55, 60]), [1, 0.5, 1]);
});

test("no line is drawn through what is not proved", () => {
  const { lines, undecided } = shapesOf(marksOf([1, null, OPEN], [null, null, OPEN], [null, 0, OPEN]));
  assert.deepEqual(lines.map(drawn), ["0:1", "2.5:0 3:0"]);
  assert.deepEqual(undecided, [[0, 2.5]]);
  assert.deepEqual(shapesOf(marksOf([null, null, OPEN])).undecided, [[0, 1]]);
  assert.deepEqual(shapesOf([]), { lines: [], swings: [], undecided: [] });
});

test("small pieces of luck add up, until it turns or a mistake is made", () => {
  const runs = (...moves) =>
    runsOfLuck(marksOf(...moves.map((more) => [0.5, 0.5, more]))).map(
      ({ first, last }) => `${first.number}-${last.number}`,
    );
  const [bad, good] = [{ luck: -0.05 }, { luck: 0.05 }];
  assert.deepEqual(runs(good, bad, {}, bad, good), ["2-4"]);
  assert.deepEqual(runs(bad, { grade: "mistake" }, bad), []);
});

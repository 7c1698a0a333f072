import assert from "node:assert/strict";
import { test } from "node:test";

import { across, beside } from "#static/table/features/access/neighbours.js";

// Two rows, given out of order. The foundation lies a little higher than the rest of its row.
const GEOMETRY = {
  card: { width: 100, height: 140 },
  sites: new Map([
    ["t2", { x: 220, y: 200 }],
    ["f1", { x: 220, y: 0 }],
    ["t1", { x: 0, y: 200 }],
    ["s", { x: 0, y: 20 }],
  ]),
};

test("left and right follow the reading order, and wrap round", () => {
  const each = (step) => ["s", "f1", "t1", "t2"].map((pile) => beside(GEOMETRY, pile, step));
  assert.deepEqual(each(1), ["f1", "t1", "t2", "s"]);
  assert.deepEqual(each(-1), ["t2", "s", "f1", "t1"]);
});

test("up and down go to the nearest pile of another row, and stop at the edge", () => {
  assert.equal(across(GEOMETRY, "f1", 1), "t2");
  assert.equal(across(GEOMETRY, "t1", -1), "s");
  assert.equal(across(GEOMETRY, "s", -1), undefined);
});

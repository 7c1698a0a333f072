import assert from "node:assert/strict";
import { test } from "node:test";

import { mirror } from "#static/board/left-handed.js";

function leftEdges(places) {
  const mirrored = mirror({ width: 10, height: 5, places }, { right: 0.5 });
  return Object.fromEntries(Object.entries(mirrored.places).map(([id, { x }]) => [id, x]));
}

test("piles of one kind change sides together, and keep their order", () => {
  const places = { s: { x: 0, y: 0 }, t1: { x: 5, y: 0 }, t2: { x: 7, y: 0 }, t3: { x: 9, y: 0 } };
  assert.deepEqual(leftEdges(places), { s: 9, t1: 0, t2: 2, t3: 4 });
});

test("a fan to the right keeps room for its whole length", () => {
  const places = { r1: { x: 0, y: 0, fan: "right", reach: 4 }, w: { x: 0, y: 2, fan: "right", fanned: 3 } };
  assert.deepEqual(leftEdges(places), { r1: 6, w: 8 });
});

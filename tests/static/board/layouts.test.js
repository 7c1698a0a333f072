// Every file in board/layouts/ is tried, so a new game's layout needs no test of its own here.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { fit, overlap } from "#static/board/geometry.js";

const FOLDER = new URL("../../../src/woodwave/web/static/board/layouts/", import.meta.url);
const FILES = readdirSync(FOLDER).filter((name) => name.endsWith(".js"));

/** The room that the frame leaves on a desktop, a tablet, and a phone held each way. */
const BOARDS = [
  [1384, 820],
  [750, 890],
  [354, 500],
  [722, 380],
];
const ARRANGEMENTS = [{}, { largeFaces: true }, { leftHanded: true }, { largeFaces: true, leftHanded: true }];

/** The piles that leave the board, and the pairs that lie over one another. */
function faultsOf({ width, height, card, sites }) {
  const boxes = [...sites].map(([id, { x, y }]) => ({ id, x, y, ...card }));
  const outside = boxes.filter(
    ({ x, y }) => x < 0 || y < 0 || x + card.width > width || y + card.height > height,
  );
  const pairs = boxes.flatMap((box, i) => boxes.slice(i + 1).map((other) => [box, other]));
  return [
    ...outside.map(({ id }) => `${id} is outside`),
    ...pairs.filter(([a, b]) => overlap(a, b) > 0).map(([a, b]) => `${a.id} meets ${b.id}`),
  ];
}

test("the layouts are found", () => {
  assert.ok(FILES.includes("wood.js"));
});

for (const file of FILES) {
  const { layout } = await import(new URL(file, FOLDER));

  test(`${file}: every plan has the same piles`, () => {
    const pilesOf = (plan) => [...fit([plan], 1000, 1000).sites.keys()].sort();
    assert.ok(pilesOf(layout[0]).includes("t1"));
    for (const plan of layout) assert.deepEqual(pilesOf(plan), pilesOf(layout[0]));
  });

  test(`${file}: the piles lie apart and on the board, however it is arranged`, () => {
    for (const [width, height] of BOARDS) {
      for (const arrangement of ARRANGEMENTS) {
        const faults = faultsOf(fit(layout, width, height, arrangement));
        assert.deepEqual({ width, arrangement, faults }, { width, arrangement, faults: [] });
      }
    }
  });
}

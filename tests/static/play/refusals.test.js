import assert from "node:assert/strict";
import { test } from "node:test";

import { refusal } from "#static/play/refusals.js";
import { Position } from "#static/rules/position.js";

import { described } from "../support/games.js";

const game = described("trial", {
  foundations: { take_back: true },
  reserves: { cards: [10], to: "foundations" },
  columns: { cards: [1, 1] },
});
const position = Position.of(game, { f1: ["AH"], r1: ["QD"], w: ["5C"], t1: ["KS"], t2: ["KC"] });

test("under always, a foundation's card says why it stays and offers the switch", () => {
  const { reason, offer } = refusal({ position, mode: "always" }, "f1", 1, null);
  assert.match(reason, /Always/);
  assert.equal(offer, "safe");
});

for (const [source, reason] of [
  ["w", "The 5 of clubs has nowhere to go."],
  ["r1", "A reserve card can only go to a foundation."],
  ["s", "The stock is used up, and there is no redeal."],
  ["c1", "Trial has no pile c1."],
]) {
  test(`a tap on ${source} that moves nothing has a reason`, () => {
    assert.equal(refusal({ position, mode: "off" }, source, 1, null).reason, reason);
  });
}

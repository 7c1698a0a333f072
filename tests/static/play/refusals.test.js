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
  const foundations = { take_back: true, build: "alternating" };
  const position = Position.of(described("wood", { foundations, columns: { gap: "waste" } }), { f1: ["AH"] });
  const { reason, offer } = refusal({ position, mode: "always" }, "f1", 1, null);
  assert.match(reason, /Always/);
  assert.equal(offer, "safe");
});

test("under always, a card still comes down where the columns build in another way", () => {
  const klondike = described("klondike", { foundations: { take_back: true } });
  const position = Position.of(klondike, { f1: ["AH", "2H"], t1: ["3S"] });
  assert.equal(refusal({ position, mode: "always" }, "f1", 1, "t1"), null);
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

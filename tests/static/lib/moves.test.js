import assert from "node:assert/strict";
import { test } from "node:test";

import { carry, holds, moveTo, parseMove, rewind, targetsOf } from "#static/lib/moves.js";
import { contentsOf, grip, piles, view } from "../support/views.js";

test("a move names its piles, and its count if that is more than one", () => {
  assert.deepEqual(parseMove("w-f2"), { source: "w", target: "f2", count: 1 });
  assert.deepEqual(parseMove("t10-t4x12"), { source: "t10", target: "t4", count: 12 });
  assert.deepEqual(moveTo(grip("w", "AS"), "f2"), { action: "move", move: "w-f2" });
  assert.deepEqual(moveTo(grip("t1", "9H", 2), "t4"), { action: "move", move: "t1-t4x2" });
});

test("the stock's move and other text are no transfer", () => {
  assert.deepEqual(["s", "", "t1-", "t1-t2x", "t1-t2 "].map(parseMove), [null, null, null, null, null]);
});

test("the targets of a grip are for just that many cards, in the server's order", () => {
  const shown = view({}, { legal: ["t1-f1", "s", "t1-t5x2", "t2-t3", "t1-t4", "t1-t2x2"] });
  assert.deepEqual(targetsOf(shown, grip("t1", "8S")), ["f1", "t4"]);
  assert.deepEqual(targetsOf(shown, grip("t1", "9H", 2)), ["t5", "t2"]);
  assert.deepEqual(targetsOf(shown, grip("t3", "KD")), []);
});

test("a grip holds only while its card lies at the same depth", () => {
  const table = piles({ t1: "KD 9H 8S" });
  assert.equal(holds(table, grip("t1", "9H", 2)), true);
  assert.equal(holds(table, grip("t1", "9H", 1)), false);
  assert.equal(holds(table, grip("t2", "9H", 2)), false);
});

test("carrying keeps the cards' order, and changes neither its input nor the other piles", () => {
  const before = piles({ t1: "KD 9H 8S", t2: "TS", t3: "3C" });
  const after = carry(before, { source: "t1", target: "t2", count: 2 });
  assert.deepEqual(contentsOf(after), { t1: "KD", t2: "TS 9H 8S", t3: "3C" });
  assert.deepEqual(contentsOf(before), { t1: "KD 9H 8S", t2: "TS", t3: "3C" });
  assert.equal(after[2], before[2]);
});

test("hidden cards take the faces that they turn out to have", () => {
  const after = carry(piles({ s: "? ? ?", w: "2C" }), { source: "s", target: "w", count: 2 }, ["5S", "5H"]);
  assert.deepEqual(contentsOf(after), { s: "?", w: "2C 5S 5H" });
});

test("cards in order lengthen the run that they land on, and a jumble ends it", () => {
  const before = piles({ t1: "KD 9H 8S", t2: "JH TS" }, { t1: 2, t2: 2 });
  const runsAfter = (count) => carry(before, { source: "t1", target: "t2", count }).map(({ run }) => run);
  assert.deepEqual(runsAfter(1), [1, 3]);
  assert.deepEqual(runsAfter(2), [0, 4]);
  assert.deepEqual(runsAfter(3), [0, 2]);
});

test("rewinding takes the last move back first, and passes over the stock's", () => {
  const after = piles({ w: "", t1: "3S", f1: "AH 2H" });
  const before = rewind(after, ["s", "w-t1", "t1-f1"]);
  assert.deepEqual(contentsOf(before), { w: "2H", t1: "3S", f1: "AH" });
});

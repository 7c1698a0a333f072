import assert from "node:assert/strict";
import { test } from "node:test";

import { countUnseen } from "#static/table/features/waste/unseen.js";
import { described } from "../../../support/games.js";
import { piles } from "../../../support/views.js";

const packOf = (keys) => described("trial", keys).pack;

test("every face-up card is taken from its rank and colour, wherever it lies", () => {
  const table = piles({ f1: "AH 2S", w: "AD AH TC", t1: "? KD", r1: "AD", s: "? ?" });
  const pack = packOf({ decks: 2 });
  assert.deepEqual(countUnseen(pack, table, "DH"), [0, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3]);
  assert.deepEqual(countUnseen(pack, table, "CS"), [4, 3, 4, 4, 4, 4, 4, 4, 4, 3, 4, 4, 4]);
});

test("a pack of one suit has all its cards in that suit", () => {
  const [pack, table] = [packOf({ decks: 2, suits: 1 }), piles({ w: "AS" })];
  assert.deepEqual(countUnseen(pack, table, "S"), [7, ...Array(12).fill(8)]);
  assert.deepEqual(countUnseen(pack, table, "DH"), Array(13).fill(0));
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { countUnseen } from "#static/table/features/waste/unseen.js";
import { piles } from "../../../support/views.js";

const faceDown = (count) => Array(count).fill("?").join(" ");

test("every face-up card is taken from its rank and colour, wherever it lies", () => {
  const table = piles({ f1: "AH 2S", w: "AD AH TC", t1: "? KD", r1: "AD", s: faceDown(96) });
  assert.deepEqual(countUnseen(table, "DH"), [0, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3]);
  assert.deepEqual(countUnseen(table, "CS"), [4, 3, 4, 4, 4, 4, 4, 4, 4, 3, 4, 4, 4]);
});

test("the number of packs comes from the cards on the table", () => {
  assert.deepEqual(countUnseen(piles({ s: faceDown(52) }), "DH"), Array(13).fill(2));
});

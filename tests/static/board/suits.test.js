import assert from "node:assert/strict";
import { test } from "node:test";

import { beforeSuitsLeft } from "#static/board/suits.js";
import { contentsOf, piles } from "../support/views.js";

const KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S";
const SUIT = `${KING_TO_TWO} AS`.split(" ").reverse().join(" ");

test("a suit that a move finishes is first seen whole in its column, over the card that it hides", () => {
  const before = piles({ f1: "", t1: `? ${KING_TO_TWO}`, t2: "? AS" });
  const after = piles({ f1: SUIT, t1: "9H", t2: "4H" });
  const between = contentsOf(beforeSuitsLeft(before, after, "t2-t1"));
  assert.deepEqual(between, { f1: "", t1: `? ${KING_TO_TWO} AS`, t2: "4H" });
});

test("so is one that a deal from the stock finishes", () => {
  const before = piles({ f1: SUIT, f2: "", t1: "5H", t2: KING_TO_TWO, s: "? ?" });
  const after = piles({ f1: SUIT, f2: SUIT, t1: "5H 9S", t2: "", s: "" });
  const between = contentsOf(beforeSuitsLeft(before, after, "s"));
  assert.deepEqual(between, { f1: SUIT, f2: "", t1: "5H 9S", t2: `${KING_TO_TWO} AS`, s: "" });
});

test("any other move has nothing between its start and its end", () => {
  assert.equal(beforeSuitsLeft(piles({ f1: "", t1: "AS" }), piles({ f1: "AS", t1: "" }), "t1-f1"), null);
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { withoutMadeUpCards } from "#static/practice/position.js";

const viewOf = (stock, waste, played) => ({
  piles: [
    { id: "w", cards: waste },
    { id: "s", cards: stock },
  ],
  played,
  legal: ["s"],
});

test("a turn of the stock shows its card only if the stock has been seen", () => {
  const before = viewOf([null, null], [], []);
  const after = viewOf([null], ["5H"], ["s"]);
  assert.deepEqual(withoutMadeUpCards(after, before, false).piles, before.piles);
  assert.deepEqual(withoutMadeUpCards(after, before, true).piles, after.piles);
});

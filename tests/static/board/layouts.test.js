import assert from "node:assert/strict";
import { test } from "node:test";

import { fit } from "#static/board/geometry.js";
import { layoutOf } from "#static/board/layouts.js";

import { described } from "../support/games.js";
import { layoutFaults } from "../support/layouts.js";

const piles = (count, cards = 1) => ({ cards: Array(count).fill(cards) });
const tableOf = (keys, width, height) => fit(layoutOf(described("trial", keys)), width, height);

let seed = 1;
const below = (limit) => (seed = (seed * 48_271) % (2 ** 31 - 1)) % limit;
const pick = (...choices) => choices[below(choices.length)];

/** Any shape of table, whether or not it makes a game. */
function randomKeys() {
  return {
    decks: pick(1, 2),
    goal: pick("foundations", "foundations", "columns"),
    foundations: { base: pick("ace", "drawn") },
    cells: { count: pick(0, below(9)) },
    reserves: {
      ...piles(pick(0, 1, below(9)), 1 + below(13)),
      [pick("face_down", "build")]: pick(false, true),
    },
    columns: { ...piles(1 + below(16)), lift: pick("run", "any") },
    stock: pick({ to: "columns" }, { turn: pick(1, 2, 3, 5), redeal: pick(false, true) }),
  };
}

test("on any table the piles lie apart and on the board, however it is arranged", () => {
  const fullest = { decks: 2, cells: { count: 8 }, reserves: piles(8, 5), columns: piles(16) };
  for (const keys of [fullest, ...Array.from({ length: 30 }, randomKeys)]) {
    assert.deepEqual(layoutFaults(described("trial", keys)), [], JSON.stringify(keys));
  }
});

test("ten columns on a phone are 34 px wide, and sixteen are no narrower, in two rows", () => {
  assert.equal(tableOf({ decks: 2, columns: piles(10) }, 354, 500).card.width, 34);
  const { card, sites } = tableOf({ columns: piles(16) }, 354, 500);
  assert.ok(card.width >= 34);
  assert.equal(sites.get("t9").x, sites.get("t1").x);
});

test("only a waste that never comes round can be looked through, and one turned in threes is fanned", () => {
  const wasteOf = (stock) => tableOf({ stock }, 1384, 820).sites.get("w");
  assert.deepEqual([wasteOf({}).readable, wasteOf({}).fan], [true, undefined]);
  const { readable, fanned } = wasteOf({ turn: 3, redeal: true });
  assert.deepEqual([readable, fanned], [false, 3]);
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { fan } from "#static/board/fan.js";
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
    foundations: { base: pick("ace", "drawn"), takes: pick("card", "card", "suit") },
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

const KLONDIKE = { columns: { cards: [1, 2, 3, 4, 5, 6, 7] }, stock: { turn: 3, redeal: true } };
const SPIDER = {
  decks: 2,
  foundations: { takes: "suit" },
  columns: { cards: [6, 6, 6, 6, 5, 5, 5, 5, 5, 5], build: "any", lift: "suit-run" },
  stock: { to: "columns" },
};
const [DESKTOP, PHONE, SIDEWAYS] = [
  [1394, 822],
  [354, 504],
  [722, 380],
];

test("in Klondike the stock and the waste lie over the first columns, and the foundations over the last", () => {
  for (const screen of [DESKTOP, PHONE]) {
    const { sites } = tableOf(KLONDIKE, ...screen);
    const each = (field, ids) => ids.split(" ").map((id) => sites.get(id)[field]);
    const columns = each("x", "t1 t2 t4 t5 t6 t7");
    assert.ok(each("x", "s w f1 f2 f3 f4").every((x, i) => Math.abs(x - columns[i]) <= 1));
    assert.equal(new Set(each("y", "s w f1 f4")).size, 1);
  }
});

test("held sideways, Klondike still has its stock on the left and its foundations on the right", () => {
  const { sites } = tableOf(KLONDIKE, ...SIDEWAYS);
  assert.ok(sites.get("s").x < sites.get("t1").x && sites.get("t7").x < sites.get("f1").x);
});

test("Spider's stock shows one card for each deal that is left", () => {
  for (const screen of [DESKTOP, PHONE, SIDEWAYS]) {
    const table = tableOf(SPIDER, ...screen);
    const places = (count) => {
      const seats = fan({ cards: Array(count).fill(null), run: 0 }, table.sites.get("s"), table);
      return new Set(seats.map(({ x, y }) => `${x} ${y}`)).size;
    };
    assert.deepEqual([50, 40, 10].map(places), [5, 4, 1]);
  }
});

test("Spider's columns can be read up to 30 cards on an upright phone, and 24 on a desktop", () => {
  for (const [length, screen] of [
    [30, PHONE],
    [24, DESKTOP],
  ]) {
    const column = { cards: [...Array(5).fill(null), ...Array(length - 5).fill("KS")], run: 9 };
    const table = tableOf(SPIDER, ...screen);
    const seats = fan(column, table.sites.get("t1"), table);
    assert.ok(seats.every(({ y, cramped }) => !cramped && y + table.card.height <= table.height));
  }
});

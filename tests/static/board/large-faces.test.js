import assert from "node:assert/strict";
import { test } from "node:test";

import { fit } from "#static/board/geometry.js";
import { layoutOf } from "#static/board/layouts.js";

import { described } from "../support/games.js";

/** The room that the frame leaves on a phone 360 px wide. */
const PHONE = [354, 490];
/** A rank's height in card widths, as art/build_deck.py draws it. */
const RANK_HEIGHTS = { large: 0.415, bold: 0.54 };

const piles = (count, cards) => ({ cards: Array(count).fill(cards) });
const KINDS = {
  "seven columns": { columns: piles(7, 4) },
  "ten columns": { decks: 2, columns: piles(10, 4) },
  cells: { cells: { count: 4 }, columns: piles(8, 6) },
  "one reserve": { decks: 2, reserves: piles(1, 10), columns: piles(8, 1) },
  "eight reserves": { goal: "columns", reserves: { cards: [7, 7, 7, 7, 6, 6, 6, 6] }, columns: piles(8, 0) },
};

for (const [kind, keys] of Object.entries(KINDS)) {
  test(`large faces make the ranks clearly larger on a small phone, with ${kind}`, () => {
    const [usual, large] = [false, true].map((largeFaces) => {
      const { card, sites } = fit(layoutOf(described("trial", keys)), ...PHONE, { largeFaces });
      return card.width * RANK_HEIGHTS[sites.get("t1").face];
    });
    assert.ok(large >= 1.1 * usual, `from ${usual} px to ${large} px`);
  });
}

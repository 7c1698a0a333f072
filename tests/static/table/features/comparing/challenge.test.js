import assert from "node:assert/strict";
import { test } from "node:test";

import { challengeIn, challengeLink } from "#static/table/features/comparing/challenge.js";

const WOOD = { game: "wood", deal: 617, mode: "safe" };
const SPIDER = { game: "spider", deal: 617, mode: null };
const WIN = { moves: 84, clock_ms: 192_700, mode: "off", helped: false };

const read = (address, view = WOOD) => challengeIn(new URL(address, "https://cards.example"), view);

test("a link carries the win, in the mode that it was won in, and nothing else", () => {
  const link = challengeLink({ ...WOOD, id: "private", win: WIN });
  assert.equal(link, "/wood/617?auto=off&moves=84&seconds=192");
  assert.deepEqual(read(link), { ...WIN, clock_ms: 192_000 });
  assert.equal(read(challengeLink({ ...WOOD, win: { ...WIN, helped: true } })).helped, true);
});

test("a game without modes needs none in its link", () => {
  const link = challengeLink({ ...SPIDER, win: WIN });
  assert.equal(link, "/spider/617?moves=84&seconds=192");
  assert.equal(read(link, SPIDER).mode, null);
});

test("only the win of a numbered deal has a link", () => {
  assert.equal(challengeLink({ ...WOOD, win: null }), null);
  assert.equal(challengeLink({ ...WOOD, deal: null, win: WIN }), null);
});

test("nonsense is ignored", () => {
  const odd = ["", "0", "-3", "1.5", "1e3", "0x10", "<b>9</b>", "9".repeat(12), "Infinity"];
  const addresses = [
    ...odd.flatMap((text) => [`moves=${text}&seconds=9`, `moves=9&seconds=${text}`]),
    "moves=9",
    "moves=9&seconds=9&helped=<b>",
  ].map((query) => `/wood/617?auto=off&${query}`);
  addresses.push("/wood/617?auto=off", "/wood/617?moves=9&seconds=9", "/wood/617?auto=<b>&moves=9&seconds=9");
  // The result would be another deal's.
  addresses.push("/wood?auto=off&moves=9&seconds=9", "/wood/618?auto=off&moves=9&seconds=9");
  for (const address of addresses) assert.equal(read(address), null, address);
});

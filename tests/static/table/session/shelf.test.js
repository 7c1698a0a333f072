import assert from "node:assert/strict";
import { test } from "node:test";

import { Shelf } from "#static/table/session/shelf.js";

const DAY = 24 * 60 * 60 * 1000;
const listed = (id, more) => ({ id, deal: 5, moves: 1, revision: 1, is_won: false, ...more });
const held = (id, more) => ({
  state: {
    ...{ id, deal: 5, steps: ["auto:safe", "s"], cursor: 2, revision: 1, clock_ms: 0 },
    ...{ is_open: true, saved: true, win: null, updated_at: 0, ...more },
  },
});
const ids = (games) => games.map(({ id }) => id);

test("a copy in this browser is used only if it has all that the server has", () => {
  const shelf = new Shelf([listed("a"), listed("b", { deal: 6, revision: 2 })]);
  shelf.learn([held("a"), held("b", { deal: 6 })], () => false);
  assert.ok(shelf.gameOf(5, []).state);
  assert.equal(shelf.gameOf(6, []).state, undefined);
});

test("a game that the server does not list is unfinished only if the server had not heard of it", () => {
  const shelf = new Shelf([]);
  shelf.learn([held("unsent"), held("ended elsewhere")], ({ state }) => state.id === "unsent");
  assert.deepEqual(ids(shelf.unfinished), ["unsent"]);
});

test("a game that was given up leaves the unfinished ones, and is offered for a day", () => {
  const shelf = new Shelf([listed("a")]);
  shelf.put(held("a", { revision: 2, is_open: false }).state);
  assert.deepEqual(
    [ids(shelf.unfinished), ids(shelf.givenUp(DAY - 1)), ids(shelf.givenUp(DAY))],
    [[], ["a"], []],
  );
  assert.equal(shelf.gameOf(5, []), undefined);
});

test("a number means the player's own game that is under way", () => {
  const shelf = new Shelf([
    listed("untouched", { moves: 0, revision: 0 }),
    listed("won", { is_won: true }),
    listed("from a replay", { played_on: true }),
    listed("guided"),
    listed("own"),
  ]);
  assert.equal(shelf.gameOf(5, ["guided"]).id, "own");
});

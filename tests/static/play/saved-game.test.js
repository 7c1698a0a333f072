// What the comparison with Python, in tests/twin/, cannot see.

import assert from "node:assert/strict";
import { test } from "node:test";

import { MOST_STEPS } from "#static/play/record.js";
import { SavedGame } from "#static/play/saved-game.js";
import { viewOf } from "#static/play/view.js";
import { DamagedRecordError } from "#static/rules/errors.js";
import { Position } from "#static/rules/position.js";
import { LAST_DEAL } from "#static/rules/shuffle.js";

import { described } from "../support/games.js";

described("trial", { stock: { turn: 3, redeal: true } });
const BEGINNING = { id: "a", game: "trial", deal: 1, layout: null, daily: null, level: null, mode: "off" };
const command = (action, more) => ({ action, clock_ms: 5, at: 9, ...more });

test("a game is left as it was by what is done with it", () => {
  const turn = command("move", { move: "s" });
  const game = SavedGame.begin(BEGINNING, 0).apply(turn).apply(turn).apply(command("undo"));
  const seen = () => structuredClone([game.state, viewOf(game), viewOf(game.apply(command("redo")))]);
  const before = seen();
  game.apply(command("mode", { mode: "always" }));
  game.apply(command("leave"));
  game.with({ helped: true });
  assert.deepEqual(seen(), before);
});

test("going back in the longest game replays no move", (context) => {
  const steps = ["auto:off", ...Array(MOST_STEPS).fill("s")];
  const game = SavedGame.restore({ ...SavedGame.begin(BEGINNING, 0).state, steps, cursor: steps.length });
  const { mock } = context.mock.method(Position.prototype, "withPiles");
  assert.equal(game.play.undo().now.moves, MOST_STEPS - 1);
  assert.equal(game.play.rewind(5001).now.moves, 5000);
  assert.equal(mock.callCount(), 0);
});

test("a state with no readable start is damaged", () => {
  const { state } = SavedGame.begin(BEGINNING, 0);
  const deals = [null, 0, -1, 1.5, LAST_DEAL + 1].map((deal) => ({ deal }));
  for (const start of [
    ...deals,
    { game: "chess" },
    { game: "constructor" },
    { deal: null, layout: "t1: AS" },
  ]) {
    assert.throws(
      () => SavedGame.restore({ ...state, ...start }),
      (error) => error instanceof DamagedRecordError && /no deal and no layout/.test(error.message),
    );
  }
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { framesOf } from "#static/replay/frames.js";
import { contentsOf, piles } from "../support/views.js";

const REPLAY = {
  cursor: 1,
  won: true,
  piles: piles({ t1: "2H AH", t2: "3H", f1: "" }),
  steps: [
    { cursor: 2, moves: 1, text: "ace up", played: ["t1-f1"], piles: piles({ t1: "2H", f1: "AH" }) },
    {
      cursor: 3,
      moves: 1,
      text: "a switch to always",
      played: ["t1-f1", "t2-f1"],
      piles: piles({ t1: "", t2: "", f1: "AH 2H 3H" }),
    },
  ],
};

test("a frame has every pile, though its step names only those that changed", () => {
  assert.deepEqual(contentsOf(framesOf(REPLAY)[1].piles), { t1: "2H", t2: "3H", f1: "AH" });
});

test("the words count the player's moves apart from the automatic ones", () => {
  assert.deepEqual(
    framesOf(REPLAY).map(({ text }) => text),
    [
      "The start. 1 move follows.",
      "Move 1 of 1: ace up.",
      "Then a switch to always. 2 automatic moves. Won!",
    ],
  );
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { MoveHighlight } from "#static/table/features/solver/move-highlight.js";
import { Selection } from "#static/table/input/selection.js";
import { grip, view } from "../../../support/views.js";

const COLUMN = ["KD", "9H", "8S", "7D"];
const gripOf = (count) => grip("t1", COLUMN.at(-count), count);

/** A table on which the column's top three cards are pointed out. */
function pointedOut(kind) {
  const board = {
    cardsIn: ({ count }) => COLUMN.slice(-count).map((code) => ({ code, mark() {} })),
    elementOf() {},
    highlight() {},
  };
  const highlight = new MoveHighlight(undefined, board);
  highlight.show("t1-t2x3", kind);
  return { board, highlight, view: view({ t1: COLUMN.join(" ") }) };
}

test("any card of a hinted run makes the move, and no other", () => {
  const { highlight } = pointedOut("hint");
  const moves = [1, 2, 3, 4].map((count) => highlight.moveOf(gripOf(count)));
  assert.deepEqual(moves, ["t1-t2x3", "t1-t2x3", "t1-t2x3", null]);
  assert.equal(highlight.moveOf(grip("t3", "2C")), null);
  assert.equal(pointedOut("mistake").highlight.moveOf(gripOf(3)), null);
});

test("choosing a card picks up its hinted run, then that card alone, then nothing", () => {
  const selection = new Selection(pointedOut("hint"));
  for (const held of [gripOf(3), gripOf(1), null]) {
    selection.choose("t1", gripOf(1));
    assert.deepEqual(selection.grip, held);
  }
});

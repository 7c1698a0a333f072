import assert from "node:assert/strict";
import { test } from "node:test";

import { planTap } from "#static/table/input/taps.js";
import { grip, view } from "../../support/views.js";

/** Tap the 7 of hearts where it lies, in a view of this revision with these legal moves. */
function tap(source, revision, legal, earlier) {
  return planTap(view({}, { revision, legal }), grip(source, "7H"), earlier?.tour ?? null);
}

const said = ({ commands }) => commands.map(({ action, move }) => move ?? action);

test("a tap makes the card's first legal move", () => {
  assert.deepEqual(said(tap("w", 0, ["t1-f1", "w-t6", "w-t2"])), ["w-t6"]);
});

test("a card with no move has no plan", () => {
  assert.equal(tap("w", 0, ["t1-f1", "s"]), null);
});

test("a further tap goes on to a new pile, not back to the last", () => {
  const first = tap("t1", 0, ["t1-t2", "t1-t6"]);
  assert.deepEqual(said(tap("t2", 1, ["t2-t1", "t2-t6"], first)), ["t2-t6"]);
});

test("a pile that takes the card only from where it began is reached by undoing", () => {
  const first = tap("w", 0, ["w-t2", "w-t6", "w-t7", "w-t8"]);
  const second = tap("t2", 1, ["t2-t6"], first);
  const third = tap("t6", 2, ["t6-t2"], second);
  assert.deepEqual(said(third), ["undo", "undo", "w-t7"]);
  assert.deepEqual(said(tap("t7", 5, ["t7-t2"], third)), ["undo", "w-t8"]);
});

test("once every pile is visited, the round begins again", () => {
  const first = tap("t1", 0, ["t1-t2"]);
  assert.deepEqual(said(tap("t2", 1, ["t2-t1"], first)), ["t2-t1"]);
});

test("any command in between ends the tour", () => {
  const first = tap("t1", 0, ["t1-t2", "t1-t6"]);
  assert.deepEqual(said(tap("t2", 2, ["t2-t1", "t2-t6"], first)), ["t2-t1"]);
});

test("the card's twin from the other deck does not continue its tour", () => {
  const first = tap("t1", 0, ["t1-t2", "t1-t6"]);
  assert.deepEqual(said(tap("t4", 1, ["t4-t1", "t4-t6"], first)), ["t4-t1"]);
});

test("a tap takes no card from one foundation to another", () => {
  assert.equal(tap("f1", 0, ["f1-f2", "f1-f3"]), null);
  assert.deepEqual(said(tap("f1", 0, ["f1-f2", "f1-t3"])), ["f1-t3"]);
});

test("nor does it undo the way to one foundation in order to reach the next", () => {
  const first = tap("w", 0, ["w-f1", "w-f2", "w-f3"]);
  assert.equal(tap("f1", 1, ["f1-f2", "f1-f3"], first), null);
});

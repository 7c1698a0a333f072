import assert from "node:assert/strict";
import { test } from "node:test";

import { Marks } from "#static/table/features/coach/marks.js";
import { grip, view } from "../../../support/views.js";

const GRADES = { "w-t1": "costly", "w-t2": "best", "t1-t2": "fine", s: "costly" };
const VIEW = view({ w: "7H", t1: "8S", t2: "8C", s: "" }, { legal: Object.keys(GRADES) });

function marked() {
  const elements = { w: { dataset: {} }, t1: { dataset: {} }, s: { dataset: {} } };
  const marks = new Marks({
    cardsIn: ({ source }) => (source === "s" ? [] : [{ element: elements[source] }]),
    slotOf: (pile) => elements[pile],
  });
  marks.show(GRADES);
  return { marks, shown: () => Object.values(elements).map(({ dataset }) => dataset.grade) };
}

test("a card has the mark of its best move, and an empty stock's is on its slot", () => {
  const { marks, shown } = marked();
  assert.deepEqual(shown(), ["best", "fine", "costly"]);
  marks.clear();
  assert.deepEqual(shown(), [undefined, undefined, undefined]);
});

test("a tap is steered only where it would do worse than the mark says", () => {
  const { marks } = marked();
  assert.equal(marks.betterThanTap(VIEW, grip("w", "7H")), "w-t2");
  assert.equal(marks.betterThanTap(VIEW, grip("t1", "8S")), null);
  marks.clear();
  assert.equal(marks.betterThanTap(VIEW, grip("w", "7H")), null);
});

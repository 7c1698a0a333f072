import assert from "node:assert/strict";
import { test } from "node:test";

import { predict } from "#static/table/session/prediction.js";
import { contentsOf, grip, view } from "../../support/views.js";

const move = (notation) => ({ action: "move", move: notation });
const shown = (last, ...queue) => contentsOf(predict(last, queue).piles);

test("the stock turns, and turns over, as far as the server has foreseen", () => {
  const last = view({ s: "?", w: "2C" }, { upcoming: [["5S"], [], ["2C"]] });
  const after = (turns) => shown(last, ...Array(turns).fill(move("s")));
  assert.deepEqual(after(1), { s: "", w: "2C 5S" });
  assert.deepEqual(after(2), { s: "? ?", w: "" });
  assert.deepEqual(after(3), { s: "?", w: "2C" });
  assert.deepEqual(after(4), { s: "?", w: "2C" });
});

test("once a card has left the waste, the next pass is not guessed", () => {
  const last = view({ s: "", w: "2C 5S", t1: "6H" }, { upcoming: [[], ["2C", "5S"]] });
  assert.deepEqual(shown(last, move("w-t1"), move("s"), move("s")), { s: "?", w: "", t1: "6H 5S" });
});

test("a tapped card waits if the pile that would take it has changed", () => {
  const last = view({ t1: "5S", t2: "5C", t3: "6H" }, { legal: ["t1-t3", "t2-t3"] });
  const taps = [grip("t1", "5S"), grip("t2", "5C")].map((each) => ({ action: "tap", grip: each }));
  const { piles, waiting } = predict(last, taps);
  assert.deepEqual(contentsOf(piles), { t1: "", t2: "5C", t3: "6H 5S" });
  assert.deepEqual(waiting, [grip("t2", "5C")]);
});

test("a dropped card lands on the pile that takes it, though it covers more of another", () => {
  const last = view({ t1: "5S", t2: "KC", t3: "6H" }, { legal: ["t1-t3"] });
  const drop = { action: "drop", grip: grip("t1", "5S"), targets: ["t2", "t3"] };
  assert.deepEqual(shown(last, drop), { t1: "", t2: "KC", t3: "6H 5S" });
});

test("nothing is guessed beyond an undo", () => {
  const last = view({ t1: "5S", t2: "6H" });
  assert.deepEqual(shown(last, { action: "undo" }, move("t1-t2")), { t1: "5S", t2: "6H" });
});

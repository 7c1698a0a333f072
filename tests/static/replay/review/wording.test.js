import assert from "node:assert/strict";
import { test } from "node:test";

import { graphInWords, harmOf, speakerOf, standingAt, worthsOf } from "#static/replay/review/wording.js";
import { OPEN, marksOf } from "../../support/marks.js";

const GAME = marksOf(
  [0.7, 0.5, { grade: "mistake" }],
  [0.5, 0.5, { luck: 0.2 }],
  [0.7, 0.7, { luck: 0.3 }],
  [1, null, OPEN],
  [null, 0, OPEN],
);

test("the graph in words tells mistakes, luck, proof and doubt in order", () => {
  assert.deepEqual(graphInWords(GAME), [
    "At the start: Chance to win 70%.",
    "Move 1, a mistake, cost 20 points: 70% to 50%.",
    "In moves 2 to 3 the cards gave you 50 points.",
    "After move 3 every card is known. Proved winnable.",
    "After move 4: Not proved won or lost.",
    "At the end: Proved lost.",
  ]);
});

test("each frame says what its move and its cards did", () => {
  assert.deepEqual(
    [0, 1, 2, 4].map((place) => standingAt(GAME, place)),
    [
      "Chance to win 70%.",
      "It cost 20 points. Chance to win 50%.",
      "The cards gave you 20 points. Chance to win 70%.",
      "Not proved won or lost.",
    ],
  );
});

test("an estimate is never a certainty", () => {
  assert.equal(standingAt(marksOf([0, 0]), 0), "Chance to win under 1%.");
});

test("the chances that are shown differ by the cost that is named", () => {
  const mark = { number: 3, grade: "mistake", before: 0.484, chance: 0.386 };
  assert.deepEqual([harmOf(mark), ...worthsOf(mark)], ["Move 3 cost 10 points.", "48%", "38%"]);
});

test("only what is proved throughout is said to be", () => {
  const names = [GAME, GAME.slice(3), marksOf([1, 0, OPEN])].map((marks) => speakerOf(marks).name);
  assert.deepEqual(names, ["Coach", "Solver", "Proved"]);
});

test("the coach does not speak in a game that has none", () => {
  assert.equal(speakerOf(marksOf([null, null], [1, 1, OPEN])).name, "Solver");
});

import assert from "node:assert/strict";
import { test } from "node:test";

import catalogue from "../../../../src/woodwave/sentences.json" with { type: "json" };
import {
  choiceOf,
  fallOf,
  graphInWords,
  harmOf,
  speakerOf,
  standingAt,
} from "#static/replay/review/wording.js";
import { OPEN, marksOf } from "../../support/marks.js";

const GAME = marksOf(
  [0.7, 0.5, { grade: "mistake", best: { move: "t1-t2", text: "the better move" } }],
  [0.5, 0.48, { luck: 0.22, rank: 2 }],
  [0.7, 0.7, { luck: 0.3 }],
  [1, null, OPEN],
  [null, 0, OPEN],
);

test("the graph in words tells costly moves, luck and doubt in order, and no better move", () => {
  assert.deepEqual(graphInWords(GAME), [
    "At the start: Chance to win 70%.",
    "At move 1 your chance to win fell from 70% to 50%.",
    "At move 2 your chance to win fell from 50% to 48%.",
    "In moves 2 to 3 the cards were kind: your chance went from 48% to over 99%.",
    "After move 3 every card is known. The game could still be won.",
    "After move 4: The solver cannot tell if the game can be won.",
    "At the end: The game cannot be won.",
  ]);
});

test("each frame says what its move and its cards did", () => {
  assert.deepEqual(
    [0, 1, 2, 4].map((place) => standingAt(GAME, place)),
    [
      "Chance to win 70%.",
      "Your chance to win fell from 70% to 50%.",
      "Your chance to win fell from 50% to 48%. Good cards took your chance to 70%.",
      "The solver cannot tell if the game can be won.",
    ],
  );
});

test("an estimate is never a certainty", () => {
  assert.equal(standingAt(marksOf([0, 0]), 0), "Chance to win under 1%.");
});

test("a cost is told as a fall, however small, or as the loss of the game", () => {
  const marks = marksOf([0.544, 0.416], [0.544, 0.541], [1, 0, { ...OPEN, grade: "loses" }]);
  assert.deepEqual(marks.map(harmOf), [
    "Your chance to win fell from 54% to 42%.",
    "Your chance to win fell a little, and stayed near 54%.",
    "The game could still be won before this move, but not after it.",
  ]);
  assert.deepEqual(marks.map(fallOf), ["54% to 42%", "near 54%", "lost the game"]);
});

test("every step says whose choice it shows, or why there is none", () => {
  const [same, other] = ["t1-t2", "t3-t4"].map((move) => ({ move: "t1-t2", best: { move, text: "a to b" } }));
  const none = { ...OPEN, best: null };
  const marks = marksOf(
    [0.5, 0.5, same],
    [0.5, 0.4, other],
    [1, 1, { ...OPEN, ...other }],
    [1, 1, { ...OPEN, ...same }],
    [0, 0, none],
    [null, null, none],
  );
  assert.deepEqual(marks.map(choiceOf), [
    "The coach would have made your move too.",
    "A to b.",
    "A to b. Your move kept a win in reach too.",
    "Your move was as good as any: the game could still be won after it.",
    "No move could win from here.",
    "No move is known to be better.",
  ]);
});

test("the coach speaks only where it has estimates", () => {
  const games = [GAME, GAME.slice(3), marksOf([null, null], [1, 1, OPEN])];
  assert.deepEqual(
    games.map((marks) => speakerOf(marks).name),
    ["Coach", "Solver", "Solver"],
  );
});

test("a review speaks of no points and no proofs", () => {
  assert.doesNotMatch(Object.values(catalogue.review).join(" "), /point|prove|proof/i);
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { chanceText, isNews, outlookNote, percentage } from "#static/table/features/coach/chances.js";

const estimate = (chance) => ({ chance, hidden: true });
const proof = (chance) => ({ chance, hidden: false });

test("only a proof is 0% or 100%", () => {
  const estimates = [0, 0.004, 0.005, 0.617, 0.994, 0.995, 1].map(estimate);
  assert.deepEqual(estimates.map(percentage), [
    "under 1%",
    "under 1%",
    "1%",
    "62%",
    "99%",
    "over 99%",
    "over 99%",
  ]);
  assert.deepEqual([0, 1, null].map(proof).map(percentage), ["0%", "100%", "not sure"]);
});

test("only a proof is called certain, or calls a game lost", () => {
  const answers = [estimate(0), proof(0), proof(1), proof(null)];
  assert.deepEqual(
    answers.map((answer) => chanceText(answer)[1].includes("certain")),
    [false, true, true, false],
  );
  assert.deepEqual(
    answers.map((answer) => outlookNote(answer) !== ""),
    [false, true, false, false],
  );
});

test("a small change is not announced", () => {
  assert.equal(isNews(estimate(0.5), null), true);
  assert.equal(isNews(estimate(0.53), estimate(0.5)), false);
  assert.equal(isNews(estimate(0.44), estimate(0.5)), true);
  assert.equal(isNews(proof(1), estimate(0.98)), true);
  assert.equal(isNews(proof(null), proof(null)), false);
});

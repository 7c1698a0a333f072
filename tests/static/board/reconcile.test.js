import assert from "node:assert/strict";
import { test } from "node:test";

import { reconcile } from "#static/board/reconcile.js";
import { piles } from "../support/views.js";

/** Each card is named for where it lay before: "t1.0" was the bottom card of t1. */
function follow(before, after, played = []) {
  const table = new Map(
    piles(before).map(({ id, cards }) => [
      id,
      cards.map((code, i) => ({ code, pile: id, name: `${id}.${i}` })),
    ]),
  );
  const { stacks, turns, spare } = reconcile(table, piles(after), played, () => ({ name: "new" }));
  const names = (cards) => cards.map(({ name }) => name).join(" ");
  return {
    stacks: Object.fromEntries([...stacks].map(([id, cards]) => [id, names(cards)])),
    turns: Object.fromEntries([...turns].map(([{ name }, turn]) => [name, turn])),
    spare: names(spare),
  };
}

test("a bare table gets new cards", () => {
  assert.deepEqual(follow({}, { t1: "? KS" }), { stacks: { t1: "new new" }, turns: {}, spare: "" });
});

test("a run moves together, and the other cards stay", () => {
  assert.deepEqual(follow({ t1: "KD 9H 8S", t2: "TS" }, { t1: "KD", t2: "TS 9H 8S" }, ["t1-t2x2"]), {
    stacks: { t1: "t1.0", t2: "t2.0 t1.1 t1.2" },
    turns: { "t1.1": 0, "t1.2": 0 },
    spare: "",
  });
});

test("a card that turns over stays in its pile, while the stock's top card is drawn", () => {
  const { stacks } = follow({ w: "", t1: "?", s: "? ?" }, { w: "5S", t1: "4C", s: "?" }, ["s"]);
  assert.deepEqual(stacks, { t1: "t1.0", w: "s.1", s: "s.0" });
});

test("an undo sends the waste's top card back to the stock", () => {
  assert.deepEqual(follow({ s: "?", w: "2C 5S" }, { s: "? ?", w: "2C" }).stacks, { s: "s.0 w.1", w: "w.0" });
});

test("twins from two decks each go where their own move took them", () => {
  const before = { f1: "AH", f2: "AD", t1: "2S", t2: "2S" };
  const { stacks, turns } = follow(before, { f1: "AH 2S", f2: "AD 2S", t1: "", t2: "" }, ["t2-f1", "t1-f2"]);
  assert.deepEqual(stacks, { f1: "f1.0 t2.0", f2: "f2.0 t1.0", t1: "", t2: "" });
  assert.deepEqual(turns, { "t2.0": 0, "t1.0": 1 });
});

test("a card that no move names fills a gap in the turn that made it", () => {
  const before = { r1: "? 4C", t1: "2H", t2: "AH", f1: "" };
  const { stacks, turns } = follow(before, { r1: "JD", t1: "4C", t2: "", f1: "AH 2H" }, ["t2-f1", "t1-f1"]);
  assert.deepEqual(stacks, { r1: "r1.0", t1: "r1.1", t2: "", f1: "t2.0 t1.0" });
  assert.deepEqual(turns, { "t2.0": 0, "t1.0": 1, "r1.1": 1 });
});

test("cards that the position has no place for are handed back", () => {
  assert.equal(follow({ t1: "KD 9H 8S" }, { t1: "KD" }).spare, "t1.2 t1.1");
});

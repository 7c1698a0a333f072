import assert from "node:assert/strict";
import { test } from "node:test";

import { fit, overlap } from "#static/board/geometry.js";

const wide = () => ({
  width: 5,
  height: 2,
  places: { s: { x: 0, y: 0 }, t1: { x: 4, y: 0.5, fan: "down" } },
});
const tall = () => ({
  width: 2,
  height: 5,
  places: { s: { x: 1, y: 0 }, w: { x: 0, y: 2, fan: "right", reach: 1.5 } },
});
const LAYOUT = [wide, tall];

test("the plan that gives the largest cards is used", () => {
  const [landscape, portrait] = [fit(LAYOUT, 500, 300), fit(LAYOUT, 300, 600)];
  assert.deepEqual([...landscape.sites.keys()], ["s", "t1"]);
  assert.deepEqual(landscape.card, { width: 100, height: 140 });
  assert.deepEqual([...portrait.sites.keys()], ["s", "w"]);
  assert.deepEqual(portrait.card, { width: 120, height: 168 });
});

test("of two plans that are about as good, the first is used", () => {
  assert.deepEqual([...fit(LAYOUT, 500, 510).sites.keys()], ["s", "t1"]);
});

test("a fan reaches the table's edge, unless its place sets a limit", () => {
  const column = { x: 400, y: 50, fan: "down", reach: 250, peek: 30, face: "full" };
  assert.deepEqual(fit(LAYOUT, 500, 300).sites.get("t1"), column);
  assert.equal(fit(LAYOUT, 200, 500).sites.get("w").reach, 150);
});

test("piles move apart only a little, and the rest of the width is margin", () => {
  const { sites } = fit([wide], 1000, 200);
  assert.deepEqual([sites.get("s").x, sites.get("t1").x], [218, 682]);
});

test("cards are never wider than 176 px, nor narrower than one", () => {
  assert.equal(fit(LAYOUT, 4000, 3000).card.width, 176);
  assert.equal(fit(LAYOUT, 0, 0).card.width, 1);
});

test("cards under 82 px have large faces, with the index at the side in a fan to the right", () => {
  const faces = (width) => [...fit([tall], 2 * width, 1000).sites.values()].map(({ face }) => face);
  assert.deepEqual(faces(82), ["full", "full"]);
  assert.deepEqual(faces(81), ["large", "side"]);
});

test("choosing large faces opens the fans, and keeps the plan even where another would then be better", () => {
  const deep = ({ down }) => ({ ...wide(), height: 10 * down });
  const flat = () => ({ width: 5.5, height: 2, places: { w: { x: 0, y: 0 } } });
  const { sites, card } = fit([deep, flat], 500, 350, { largeFaces: true });
  assert.equal(card.width, 58);
  assert.deepEqual([sites.get("t1").face, Math.round(sites.get("t1").peek)], ["bold", 35]);
});

test("a left-handed table has its piles on the other side", () => {
  const { sites } = fit(LAYOUT, 500, 300, { leftHanded: true });
  assert.deepEqual([sites.get("s").x, sites.get("t1").x], [400, 0]);
});

test("a caption keeps its least size, so smaller cards leave more room for it", () => {
  const captioned = ({ pixel }) => ({ ...wide(), width: 5 + 50 * pixel });
  assert.equal(fit([captioned], 250, 1000).card.width, 40);
});

test("boxes share an area only where they meet in both directions", () => {
  const box = (x, y) => ({ x, y, width: 10, height: 20 });
  assert.equal(overlap(box(0, 0), box(6, 15)), 20);
  assert.equal(overlap(box(0, 0), box(10, 0)), 0);
  assert.equal(overlap(box(0, 0), box(30, 50)), 0);
});

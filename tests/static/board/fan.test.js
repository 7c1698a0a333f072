import assert from "node:assert/strict";
import { test } from "node:test";

import { fan, spread } from "#static/board/fan.js";
import { piles } from "../support/views.js";

const GEOMETRY = { width: 500, height: 400, card: { width: 100, height: 140 } };
const COLUMN = { x: 10, y: 0, fan: "down", peek: 40, reach: 400 };

const pile = (cards, run = 0) => piles({ t1: cards }, { t1: run })[0];
const backs = (count) => pile(Array(count).fill("?").join(" "));
const faces = (count) => pile(Array(count).fill("KS").join(" "));
const each = (seats, field) => seats.map((seat) => seat[field]);

test("with room to spare, face-up cards show their index and face-down ones an edge", () => {
  const seats = fan(pile("? ? KS QH JS"), COLUMN, GEOMETRY);
  assert.deepEqual(each(seats, "y"), [0, 14, 28, 68, 108]);
  assert.deepEqual(each(seats, "x"), [10, 10, 10, 10, 10]);
  assert.deepEqual(each(seats, "z"), [1, 2, 3, 4, 5]);
});

test("face-down cards give way first", () => {
  const seats = fan(pile("? ? KS QH JS"), { ...COLUMN, reach: 242 }, GEOMETRY);
  assert.deepEqual(each(seats, "y"), [0, 11, 22, 62, 102]);
});

test("then all the cards close up, as far as they can still be read", () => {
  const seats = fan(pile("4C KS QH JS TH", 4), { ...COLUMN, reach: 268 }, GEOMETRY);
  assert.deepEqual(each(seats, "y"), [0, 32, 64, 96, 128]);
  assert.ok(!each(seats, "cramped").includes(true));
});

test("small cards lie further apart where there is room, to be easier to touch", () => {
  const small = { ...GEOMETRY, card: { width: 34, height: 48 } };
  assert.deepEqual(each(fan(pile("4C KS 2H"), { ...COLUMN, peek: 15 }, small), "y"), [0, 20, 40]);
});

test("after that, the inside of a run gives way", () => {
  const seats = fan(pile("4C KS QH JS TH", 4), { ...COLUMN, reach: 260 }, GEOMETRY);
  assert.deepEqual(each(seats, "y"), [0, 32, 64, 92, 120]);
  assert.deepEqual(each(seats, "cramped"), [false, false, true, true, false]);
});

test("a column with no run is squeezed evenly, and ends at its reach", () => {
  const seats = fan(pile("4C KS 2H JD 7H"), { ...COLUMN, reach: 220 }, GEOMETRY);
  assert.deepEqual(each(seats, "y"), [0, 20, 40, 60, 80]);
});

test("a waste fans only its top cards", () => {
  const seats = fan(pile("4C KS 2H JD 7H"), { ...COLUMN, fan: "right", fanned: 3 }, GEOMETRY);
  assert.deepEqual(each(seats, "x"), [10, 10, 10, 50, 90]);
  assert.deepEqual(each(seats, "y"), [0, 0, 0, 0, 0]);
});

test("a squared pile rises a little with its thickness", () => {
  const seats = fan(backs(51), { x: 10, y: 20 }, GEOMETRY);
  assert.deepEqual(seats[0], { x: 10, y: 20, z: 1, cramped: false });
  assert.deepEqual(seats[50], { x: 10, y: 17, z: 51, cramped: false });
});

test("a spread column moves up to use the table's height", () => {
  const seats = spread(faces(6), { ...COLUMN, y: 200 }, GEOMETRY);
  assert.deepEqual(each(seats, "y"), [60, 100, 140, 180, 220, 260]);
});

test("one that is too long for that takes a second lane, which stays on the table", () => {
  const seats = spread(faces(10), { ...COLUMN, x: 400 }, GEOMETRY);
  assert.deepEqual(each(seats, "x"), [300, 300, 300, 300, 300, 400, 400, 400, 400, 400]);
  assert.deepEqual(each(seats, "y"), [0, 40, 80, 120, 160, 0, 40, 80, 120, 160]);
});

test("the face-down cards of a spread column take the room of one card between them", () => {
  const seats = spread(pile("? ? ? ? KS 2H"), COLUMN, GEOMETRY);
  assert.deepEqual(each(seats, "y"), [0, 10, 20, 30, 40, 80]);
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { findRoom, isClear } from "#static/table/frame/notice-room.js";

const box = (x, y, width, height) => ({ x, y, width, height });
const FELT = box(0, 0, 300, 200);
const NOTICE = { width: 100, height: 40 };

test("a notice lies at the foot, in the middle, unless a card is there", () => {
  assert.deepEqual(findRoom(NOTICE, FELT, [[]]).box, box(100, 160, 100, 40));
  assert.deepEqual(findRoom(NOTICE, FELT, [[box(120, 150, 40, 50)]]).box, box(200, 160, 100, 40));
});

test("it finds a gap between cards when every edge is taken", () => {
  const room = findRoom(NOTICE, FELT, [[box(0, 0, 300, 70), box(0, 120, 300, 80)]]);
  assert.ok(isClear(room));
  assert.equal(room.box.y, 72);
});

test("it slides off a lesser tier too, where there is room", () => {
  const room = findRoom(NOTICE, FELT, [[box(0, 0, 300, 100), box(0, 0, 160, 200)], [box(270, 0, 30, 200)]]);
  assert.deepEqual(room.covered, [0, 0]);
});

test("it covers any amount of a lesser tier to spare a greater", () => {
  assert.equal(findRoom(NOTICE, FELT, [[box(0, 199, 300, 1)], [FELT]]).covered[0], 0);
  assert.ok(!isClear(findRoom(NOTICE, FELT, [[FELT]])));
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { parseDealNumber } from "#static/rules/shuffle.js";

test("a deal number is read as people write it", () => {
  for (const text of ["617", " #617 ", "ms617", "#ms617", "MS 617"]) assert.equal(parseDealNumber(text), 617);
  assert.equal(parseDealNumber("11,982"), 11982);
});

test("what no deal has is refused", () => {
  for (const text of ["", "ms", "0", "-5", "1e3", "6,17", "8589934592"])
    assert.equal(parseDealNumber(text), null);
});

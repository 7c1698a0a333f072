import assert from "node:assert/strict";
import { test } from "node:test";

import { formatDuration, formatWinningTime } from "#static/lib/durations.js";

test("a duration shows hours only once it has them", () => {
  assert.deepEqual([999, 65_000, 3_599_999, 3_600_000, 36_305_000].map(formatDuration), [
    "0:00",
    "1:05",
    "59:59",
    "1:00:00",
    "10:05:05",
  ]);
});

test("a win takes at least a second", () => {
  assert.deepEqual([0, 2_500].map(formatWinningTime), ["0:01", "0:02"]);
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { placed, practiceLink } from "#static/replay/review/marks.js";

test("a mark stands at the frame of its cursor, past any switch of mode, and knows its rank", () => {
  const frames = [2, 3, 4, 5].map((cursor) => ({ cursor }));
  const marks = placed({ marks: [{ cursor: 2 }, { cursor: 4 }], costliest: [4] }, frames);
  assert.deepEqual(marks, [
    { cursor: 2, place: 0, rank: 0 },
    { cursor: 4, place: 2, rank: 1 },
  ]);
});

test("trying again names the game and its line, or the link", () => {
  assert.equal(practiceLink({ game_id: "g", line: "a b" }, 7), "/practice?game=g&cursor=7&line=a+b");
  assert.equal(practiceLink({ code: "xyz" }, 1), "/practice?replay=xyz&cursor=1");
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { placed, practiceLink } from "#static/replay/review/marks.js";

test("a mark stands at the frame of its cursor, past any switch of mode", () => {
  const frames = [2, 3, 4, 5].map((cursor) => ({ cursor }));
  const places = placed([{ cursor: 2 }, { cursor: 4 }], frames).map(({ place }) => place);
  assert.deepEqual(places, [0, 2]);
});

test("trying again names the game and its line, or the link", () => {
  assert.equal(practiceLink({ game_id: "g", line: "a b" }, 7), "/practice?game=g&cursor=7&line=a+b");
  assert.equal(practiceLink({ code: "xyz" }, 1), "/practice?replay=xyz&cursor=1");
});

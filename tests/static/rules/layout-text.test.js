import assert from "node:assert/strict";
import { test } from "node:test";

import { arrange } from "#static/rules/dealing.js";
import { layoutText, parseLayout } from "#static/rules/layout-text.js";
import { shuffled } from "#static/rules/shuffle.js";

import { described } from "../support/games.js";

test("a layout that is cut short, has a wrong card or is of another game is not read", () => {
  const game = described("one", { columns: { cards: [2, 3], face_down: [0, 2] } });
  const text = layoutText(arrange(game, shuffled(1, 1)));
  assert.equal(layoutText(parseLayout(text, game)), text);
  for (const damaged of [
    "",
    text.slice(0, -4),
    text.replace("AS", "AH"),
    text.replace("AS", "??"),
    text.replace("AS", "<AS>"),
  ]) {
    assert.equal(parseLayout(damaged, game), null);
  }
  assert.equal(parseLayout(text, described("other", game.description)), null);
});

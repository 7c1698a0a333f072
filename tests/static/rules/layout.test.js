import assert from "node:assert/strict";
import { test } from "node:test";

import { GAMES } from "#static/rules/games/index.js";
import { layoutText, parseLayout } from "#static/rules/layout.js";
import { shuffled } from "#static/rules/shuffle.js";

test("a layout that is cut short, has a wrong card or is of another game is not read", () => {
  const game = GAMES["wave-motion"];
  const text = layoutText(game.arrange(shuffled(1, 1)));
  assert.equal(layoutText(parseLayout(text, game)), text);
  for (const damaged of ["", text.slice(0, -4), text.replace("AS", "AH"), text.replace("AS", "??")]) {
    assert.equal(parseLayout(damaged, game), null);
  }
  assert.equal(parseLayout(text, GAMES.flow), null);
});

import assert from "node:assert/strict";
import { test } from "node:test";

import { Playthrough } from "#static/play/playthrough.js";
import { framesOf } from "#static/replay/frames.js";
import { heldReplay } from "#static/replay/shown.js";
import { RANKS } from "#static/rules/cards.js";
import { layoutText } from "#static/rules/layout-text.js";
import { parseMove } from "#static/rules/moves.js";
import { Position } from "#static/rules/position.js";
import { described } from "../support/games.js";
import { contentsOf } from "../support/views.js";

const suit = (letter) => [...RANKS].map((rank) => rank + letter);

/** Every card is up but the hearts, of which the ace lies alone. */
function endgame(slug, keys) {
  const game = described(slug, keys);
  const [ace, ...hearts] = suit("H");
  const piles = { f1: suit("C"), f2: suit("D"), f3: suit("S"), t1: hearts.reverse(), t2: [ace] };
  const start = { game: slug, deal: null, layout: layoutText(Position.of(game, piles)) };
  return [start, Playthrough.begin(start, "off")];
}

const [START, BEGUN] = endgame("by-cards", {});
const WON = BEGUN.move(parseMove("t2-f4")).switch("always");
const held = (state) => heldReplay({ ...START, id: "a", steps: WON.steps, ...state });

test("a frame has every pile, and the moves that led to it", () => {
  const { piles, played } = framesOf(WON)[1];
  const { t1, t2, f4 } = contentsOf(piles);
  assert.deepEqual([t1.slice(-2), t2, f4, played], ["2H", "", "AH", ["t2-f4"]]);
});

test("the words count the player's moves apart from the automatic ones", () => {
  assert.deepEqual(
    framesOf(WON).map(({ text }) => text),
    [
      "The start. 1 move follows.",
      "Move 1 of 1: ace of hearts from column 2 to foundation 4.",
      "Then automatic building switched to Always. 12 automatic moves. Won!",
    ],
  );
});

test("a switch before the first move is no frame", () => {
  const frames = framesOf(BEGUN.switch("safe"));
  assert.deepEqual([frames.length, frames[0].cursor, frames[0].text], [1, 2, "The start. No moves follow."]);
});

test("where whole suits go up, a replay says which move finishes one, and has no building mode", () => {
  const [start, begun] = endgame("by-suits", { foundations: { takes: "suit" }, columns: { build: "suit" } });
  const play = begun.move(parseMove("t2-t1"));
  assert.match(framesOf(play)[1].text, /from column 2 to column 1, which finishes a suit\. Won!$/);
  assert.equal(heldReplay({ ...start, steps: play.steps, cursor: 2 }).mode, null);
});

test("a game held in the browser shows its win, and otherwise leaves out what was undone", () => {
  assert.deepEqual(held({ cursor: 2, win: { moves: 1 } }).record, WON.steps);
  assert.deepEqual(held({ cursor: 2, win: null }).record, WON.steps.slice(0, 2));
});

test("a damaged copy has no replay", () => {
  assert.equal(held({ steps: ["auto:off", "t3-t4"], cursor: 2 }), null);
});

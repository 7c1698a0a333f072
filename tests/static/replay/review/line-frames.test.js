import assert from "node:assert/strict";
import { test } from "node:test";

import { Playthrough } from "#static/play/playthrough.js";
import { lineFrames } from "#static/replay/review/line-frames.js";
import { USE_STOCK } from "#static/rules/moves.js";
import { legalMoves } from "#static/rules/objections.js";
import { described } from "../../support/games.js";

const COVERED = { cards: [3, 3, 3, 3, 3, 3, 3], face_down: [2, 2, 2, 2, 2, 2, 2] };
described("open", { cells: { count: 4 }, columns: { cards: [7, 7, 7, 7, 6, 6, 6, 6] } });
const SECRETIVE = [
  described("round", { columns: COVERED, stock: { turn: 3, redeal: true } }),
  described("dealt", { columns: COVERED, stock: { to: "columns" } }),
  described("refilled", { reserves: { cards: [13], face_down: true }, columns: { refill: ["reserve"] } }),
];

const begun = (game, deal, mode = null) => Playthrough.begin({ game, deal, layout: null }, mode);
const shownIn = ({ piles }) => piles.flatMap(({ cards }) => cards).filter(Boolean);
const wasteOf = ({ piles }) => piles.find(({ id }) => id === "w").cards;

test("with no card hidden, a line is played as the game would play it", () => {
  const start = begun("open", 1, "always");
  let play = start;
  const moves = [0, 1, 2].map(() => {
    const move = legalMoves(play.now.position).at(-1);
    play = play.move(move);
    return String(move);
  });
  const { frames, meetsHiddenCard } = lineFrames(start, moves);
  assert.deepEqual([frames.length, meetsHiddenCard], [4, false]);
  assert.deepEqual(
    frames[3].piles.map(({ cards }) => cards),
    play.now.position.piles,
  );
  assert.match(frames[2].text, /^Move 2 of 3 in this line: /);
});

test("a line neither shows nor builds a card that was hidden, wherever it lay", () => {
  let met = 0;
  for (const game of SECRETIVE) {
    for (let deal = 1; deal <= 20; deal++) {
      const play = begun(game.slug, deal, "always");
      for (const move of legalMoves(play.now.position)) {
        const { frames, meetsHiddenCard } = lineFrames(play, [String(move)]);
        assert.deepEqual(shownIn(frames[1]).sort(), shownIn(frames[0]).sort(), `${game.slug} ${move}`);
        met += meetsHiddenCard;
      }
    }
  }
  assert.ok(met > 0);
});

test("a line ends where a hidden card turns up", () => {
  const { frames, meetsHiddenCard } = lineFrames(begun("round", 1), [`${USE_STOCK}`, `${USE_STOCK}`]);
  assert.deepEqual([frames.length, meetsHiddenCard, wasteOf(frames[1]).at(-1)], [2, true, null]);
});

test("a stock that has been through once is no secret", () => {
  let play = begun("round", 1, "off");
  while (play.now.position.count("s")) play = play.move(USE_STOCK);
  play = play.move(USE_STOCK);
  const { frames, meetsHiddenCard } = lineFrames(play, [`${USE_STOCK}`]);
  assert.deepEqual([meetsHiddenCard, wasteOf(frames[1])], [false, play.move(USE_STOCK).now.position.at("w")]);
});

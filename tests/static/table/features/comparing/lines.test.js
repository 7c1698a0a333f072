import assert from "node:assert/strict";
import { test } from "node:test";

import {
  challengeLine,
  coachLine,
  invitation,
  ownBestLine,
  shortestLine,
} from "#static/table/features/comparing/lines.js";
import { winsBefore } from "#static/table/features/comparing/own-best.js";

const win = (moves, seconds, more) => ({
  moves,
  clock_ms: seconds * 1000,
  mode: "safe",
  helped: false,
  ...more,
});
const words = ({ figure, note }) => `${figure} | ${note}`;
const own = (now, earlier, showsClock = true) => words(ownBestLine(now, earlier, showsClock));

test("the own best has the fewest moves and the best time, which may be of two games", () => {
  const earlier = [win(80, 300), win(90, 200)];
  assert.equal(own(win(81, 250), earlier), "80 moves · 3:20 | This win took 1 move more.");
  assert.equal(own(win(80, 200.5), earlier), "80 moves · 3:20 | You matched your fewest moves.");
  assert.equal(own(win(79, 250), earlier), "80 moves · 3:20 | A new best: your fewest moves!");
  assert.equal(own(win(85, 199), earlier), "80 moves · 3:20 | A new best: your fastest win!");
  assert.equal(own(win(79, 199), earlier), "80 moves · 3:20 | A new best in moves and in time!");
});

test("helped wins and other modes are kept apart, and a first win says of what", () => {
  const [helped, off] = [win(50, 50, { helped: true }), win(50, 50, { mode: "off" })];
  assert.equal(own(win(81, 250), []), "81 moves · 4:10 | Your first win in this game!");
  assert.match(own(win(81, 250), [off]), /first win with Auto-build Safe/);
  assert.match(own(win(81, 250), [off, helped]), /first win without help/);
  assert.match(own(helped, [win(40, 40)]), /first win with help/);
  assert.equal(ownBestLine(helped, [], true).label, "Best with help");
  const { label, note } = ownBestLine({ ...helped, moves: 49 }, [helped], true);
  assert.deepEqual([label, note], ["Previous best", "A new best among your wins with help."]);
});

test("a hidden clock stays hidden", () => {
  assert.equal(own(win(85, 100), [win(80, 200)], false), "80 moves | This win took 5 moves more.");
  assert.equal(words(challengeLine(win(80, 100), win(80, 200), false)), "80 moves | Level on moves.");
  assert.equal(
    invitation(win(80, 200, { mode: null }), false),
    "To beat: 80 moves. It was won without help.",
  );
});

test("earlier wins are the server's and this device's, but never this one or a later best", () => {
  const listed = ["a", "b", "c"].map((id) => ({ id, deal: 1, ...win(80, 80) }));
  const held = (id, more) => ({ id, deal: 2, played_on: false, win: win(70, 70), ...more });
  const local = [
    held("now"),
    held("offline"),
    held("lost", { win: null }),
    held("pasted", { deal: null }),
    held("replayed", { played_on: true }),
  ];
  const ids = (id) => winsBefore(id, listed, local).map((each) => each.id);
  assert.deepEqual(ids("now"), ["a", "b", "c", "offline"]);
  assert.deepEqual(ids("b"), ["a"]);
});

test("the coach's game is told in moves, or as lost", () => {
  assert.equal(coachLine({ moves: 96 }).figure, "won in 96 moves");
  assert.equal(coachLine({ moves: null }).figure, "did not win");
});

test("the shortest line is the shortest of anybody's", () => {
  const shortest = (lengths) => shortestLine({ own: 80, solver: null, coach: null, ...lengths }).figure;
  assert.equal(shortest({ solver: 70, coach: 75 }), "70 moves");
  assert.equal(shortest({ solver: 70, coach: 65 }), "65 moves");
  assert.equal(shortest({ solver: 80 }), "yours, 80 moves");
  assert.equal(shortest({}), "yours, 80 moves");
});

test("a result is beaten on moves and then on time, in its own mode", () => {
  const note = (now) => challengeLine(now, win(80, 200), true).note;
  assert.equal(note(win(78, 300)), "You beat it by 2 moves!");
  assert.equal(note(win(80, 199)), "Level on moves, and you were faster!");
  assert.equal(note(win(80, 200.9)), "Level on moves and on time.");
  assert.equal(note(win(80, 201)), "Level on moves, but you were slower.");
  assert.equal(note(win(81, 100)), "You took 1 move more, in less time.");
  assert.equal(note(win(83, 300)), "You took 3 moves more.");
  assert.equal(note(win(78, 300, { helped: true })), "Ahead, but you had help.");
  assert.equal(note(win(60, 60, { mode: "always" })), "No contest: it had Auto-build Safe.");
});

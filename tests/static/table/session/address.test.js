import assert from "node:assert/strict";
import { test } from "node:test";

import { gameToResume, wantedBy } from "#static/table/session/address.js";

const NOW = 10_000_000;
const at = (path) => wantedBy(new URL(path, "http://here"), "2026-12-25");
const game = (id, more) => ({
  ...{ id, deal: 5, daily: null, steps: ["auto:safe", "s"], cursor: 2, revision: 1 },
  ...{ is_open: true, saved: true, win: null, updated_at: NOW, ...more },
});
const resumed = (path, served, ...local) => gameToResume(at(path), served, local, NOW);

test("an address asks for a deal, a day, a mode or a game", () => {
  assert.deepEqual(at("/wood/617?auto=Off"), {
    id: null,
    deal: 617,
    daily: null,
    mode: "off",
    isGuided: false,
  });
  assert.equal(at("/freecell/ms617").deal, 617);
  assert.equal(at("/wood/daily").daily, "2026-12-25");
  assert.equal(at("/wood/daily/2026-03-01?auto=off").mode, null);
  assert.equal(at("/wood?id=AB").id, "ab");
});

test("of two copies of a game, the one with more commands is shown", () => {
  const [older, newer] = [game("a"), game("a", { revision: 2 })];
  assert.equal(resumed("/wood", older, newer), newer);
  assert.equal(resumed("/wood", newer, older), newer);
});

test("a game that was left here is not resumed, though the server still offers it", () => {
  const left = game("a", { revision: 2, is_open: false });
  assert.equal(resumed("/wood", game("a"), left), null);
  assert.equal(resumed("/wood?id=a", game("a"), left), left);
});

test("a game that only this browser knows comes before the server's, if it fits", () => {
  assert.equal(resumed("/wood", game("a"), game("b")).id, "b");
  assert.equal(resumed("/wood/6", game("a", { deal: 6 }), game("b")).id, "a");
  assert.equal(resumed("/wood/5?auto=off", null, game("b")), null);
});

test("a deal that was only looked at gives way to a game in progress", () => {
  assert.equal(resumed("/wood", null, game("a", { saved: false }), game("b")).id, "b");
});

test("a link never opens another game than the one it names", () => {
  assert.equal(resumed("/wood?id=c", null, game("a")), null);
});

test("an old win gives way to a new deal, but a daily deal stays won", () => {
  const won = game("a", { win: { moves: 1 }, updated_at: 0, daily: "2026-12-25" });
  assert.equal(resumed("/wood", null, won), null);
  assert.equal(resumed("/wood/daily", null, game("b", { daily: "2026-12-25" }), won), won);
});

test("an untouched game does not hide the played one of its deal", () => {
  const untouched = game("b", { steps: ["auto:safe"], cursor: 1, revision: 0 });
  assert.equal(resumed("/wood/5", game("a"), untouched).id, "a");
  assert.equal(resumed("/wood", game("a"), untouched).id, "b");
  assert.equal(resumed("/wood/5", game("a", { win: { moves: 1 } }), untouched).id, "b");
});

test("a day that was lost here with other cards is not dealt again with the server's", () => {
  const day = { daily: "2026-12-25" };
  const offered = game("new", { ...day, deal: 6, saved: false, revision: 0 });
  const lost = game("old", { ...day, is_open: false });
  assert.equal(resumed("/wood/daily", offered, lost), null);
  assert.equal(resumed("/wood/daily", offered, { ...lost, deal: 6 }), offered);
  assert.equal(resumed("/wood/daily", offered, { ...lost, is_open: true })?.id, "old");
});

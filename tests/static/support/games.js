// Games in a few words. The built-in ones are tried in tests/twin/, where Python can hand them over.

import { addGame } from "#static/rules/games.js";

const USUAL = {
  title: "Trial",
  decks: 1,
  suits: 4,
  goal: "foundations",
  auto: "safe",
  deal: ["reserves", "columns", "cells", "foundations"],
  foundations: { build: "suit", base: "ace", dealt: "none", takes: "card", take_back: false },
  cells: { count: 0, dealt: 0 },
  reserves: { cards: [], face_down: false, to: "anywhere", build: false },
  columns: { cards: [1, 1, 1, 1], face_down: [], build: "alternating", lift: "run", gap: "any", refill: [] },
  stock: { to: "waste", turn: 1, redeal: false, over_gaps: true },
};

/** Adds a game that differs from the usual one by these keys. */
export function described(slug, keys) {
  const merged = Object.entries(USUAL).map(([key, usual]) => [
    key,
    usual.constructor === Object ? { ...usual, ...keys[key] } : (keys[key] ?? usual),
  ]);
  return addGame({ slug, description: Object.fromEntries(merged), parent: null });
}

// Layout text, only in the form that is written here. The server reads all that people type.

import { ACE, packs, rankLetter, rankOf } from "./cards.js";

/**
 * @import { Game } from "./game.js"
 * @import { Position } from "./position.js"
 */

/** @param {Position} position */
export function layoutText(position) {
  const { game, base, faceDown } = position;
  /** @param {string} card */
  const written = (card) => (faceDown.includes(card) ? `<${card}>` : card);
  return [
    `game: ${game.slug}`,
    ...(game.dealsBase ? [`base: ${rankLetter(base)}`] : []),
    ...game.piles.map((pile) => [`${pile}:`, ...position.at(pile).map(written)].join(" ")),
  ].join("\n");
}

/**
 * The position that `layoutText` would write so, or null if there is none with the game's cards.
 * @param {string} text
 * @param {Game} game
 */
export function parseLayout(text, game) {
  const lines = Object.fromEntries(
    text.split("\n").map((line) => [line.split(":")[0], line.replace(/[<>]/g, "").split(" ").slice(1)]),
  );
  const position = game
    .position(lines, rankOf(lines.base?.[0] ?? "") || ACE)
    .withFaceDown([...text.matchAll(/<(..)>/g)].map((match) => match[1]));
  const isWhole = `${position.piles.flat().sort()}` === `${packs(game.decks).sort()}`;
  return isWhole && layoutText(position) === text ? position : null;
}

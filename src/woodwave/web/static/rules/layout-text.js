// Layout text, only in the form that is written here. layout-reading.js reads all that people type.

import { ACE, rankLetter, rankOf } from "./cards.js";
import { Position } from "./position.js";

/** @import { Game } from "./game.js" */

/** @param {Position} position */
export function layoutText(position) {
  const { game, base } = position;
  /** @param {string} pile */
  const written = (pile) =>
    position.at(pile).map((card, place) => (place < position.hiddenIn(pile) ? `<${card}>` : card));
  return [
    `game: ${game.slug}`,
    ...(game.dealsBase ? [`base: ${rankLetter(base)}`] : []),
    ...game.piles.map((pile) => [`${pile}:`, ...written(pile)].join(" ")),
  ].join("\n");
}

/**
 * The position that `layoutText` would write so, or null if there is none with the game's cards.
 * @param {string} text
 * @param {Game} game
 */
export function parseLayout(text, game) {
  const lines = text.split("\n").map((line) => line.split(/:? |:$/).filter(Boolean));
  const piles = Object.fromEntries(
    lines.map(([label, ...words]) => [label, words.map((word) => word.replace(/[<>]/g, ""))]),
  );
  const hidden = game.columns.map(
    (column) => lines.find(([label]) => label === column)?.filter((word) => word[0] === "<").length ?? 0,
  );
  const position = Position.of(game, piles, rankOf(piles.base?.[0] ?? "") || ACE, hidden);
  const isWhole = `${position.piles.flat().sort()}` === `${[...game.pack].sort()}`;
  return isWhole && layoutText(position) === text ? position : null;
}

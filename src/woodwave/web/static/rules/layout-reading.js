// Reads layout text, as people type it, into a position, and refuses one that no game could reach.

import { ACE, rankOf } from "./cards.js";
import { LayoutError } from "./errors.js";
import { GAMES } from "./games.js";
import { gapFault, pileFault } from "./impossible-piles.js";
import { gameNamed, readLines } from "./layout-lines.js";
import { isFaceDown, quoted, say } from "./layout-words.js";
import { Position } from "./position.js";
import { say as sayOfRules } from "./sentences.js";

/**
 * @import { Card } from "./cards.js"
 * @import { Game } from "./game.js"
 * @import { Line } from "./layout-words.js"
 * @import { Pile } from "./piles.js"
 */

const MOST_CARDS_NAMED = 8;

/**
 * Throws `LayoutError` if the text describes no position.
 * @param {string} text
 * @param {Game} unlessNamed The game of a text that names none.
 * @returns {Position | null} Null for what may be another program's board, which only Python reads.
 */
export function readLayout(text, unlessNamed) {
  const { game: gameLine, ...lines } = byLabel(readLines(text));
  const game = gameLine ? gameOn(gameLine) : unlessNamed;
  if (Object.keys(lines).length > 0) return positionOf(game, lines);
  if (hasPlainBoard(game)) return null;
  throw new LayoutError(say("no_layout"));
}

/** @param {Line[]} lines */
function byLabel(lines) {
  /** @type {Record<string, Line>} */
  const found = {};
  for (const line of lines) {
    const { label } = line;
    if (found[label]) throw line.error(say("label_repeated", { label, line: found[label].number }));
    found[label] = line;
  }
  return found;
}

/** @param {Line} line */
function gameOn(line) {
  const game = gameNamed(line.words);
  if (game) return game;
  const games = Object.keys(GAMES).join(", ");
  throw line.error(say("unknown_layout_game", { text: quoted(line.words.join(" ")), games }));
}

/** @param {Game} game Whether it has FreeCell's kinds of pile, so that other programs' boards can stand for it. */
function hasPlainBoard({ decks, reserves, stockSize, hasFaceDown, dealsBase, hasModes, cells }) {
  const isPlain = decks === 1 && !(reserves.length || stockSize || hasFaceDown || dealsBase);
  return isPlain && hasModes && cells.length > 0;
}

/** @type {(game: Game, lines: Record<string, Line>) => Position} */
function positionOf(game, { base: baseLine, ...lines }) {
  const given = Object.values(lines);
  const piles = pilesOn(game, given);
  const base = baseOf(game, baseLine, piles);
  const hidden = Object.fromEntries(given.map((line) => [line.label, faceDownOn(game, line)]));
  const counts = game.columns.map((column) => hidden[column] ?? 0);
  const position = Position.of(game, piles, base, counts);
  for (const line of given) {
    const fault = pileFault(position, line.label);
    if (fault) throw line.error(fault);
  }
  checkNoneMissing(position);
  for (const column of game.columns) {
    const fault = !lines[column] && gapFault(position, column, "unlisted_column");
    if (fault) throw new LayoutError(fault);
  }
  return position;
}

/** @type {(game: Game, lines: Line[]) => Record<Pile, Card[]>} */
function pilesOn(game, lines) {
  /** @type {Record<Pile, Card[]>} */
  const piles = {};
  /** @type {Record<Card, number[]>} */
  const seen = {};
  for (const line of lines) {
    const pile = line.label;
    if (!(pile in game.index)) throw line.error(sayOfRules("no_such_pile", { game: game.title, pile }));
    piles[pile] = line.words.map((word) => line.card(word));
    for (const card of piles[pile]) {
      const copies = game.pack.filter((each) => each === card).length;
      const earlier = (seen[card] ??= []);
      if (!copies) throw line.error(say("card_not_in_game", { game: game.title, card }));
      if (earlier.length === copies) {
        const places = earlier
          .map((number) => say("line_number", { line: number }))
          .reduce((first, second) => say("both_lines", { first, second }));
        throw line.error(say("card_repeated", { card, places }));
      }
      earlier.push(line.number);
    }
  }
  return piles;
}

/**
 * Face-down cards stay where they were dealt, and turn over when they come to the top.
 * @type {(game: Game, line: Line) => number}
 */
function faceDownOn(game, line) {
  const { label: pile, words } = line;
  const dealt = game.description.columns.face_down[game.columns.indexOf(pile)] ?? 0;
  let count = 0;
  for (const [place, word] of words.entries()) {
    if (!isFaceDown(word)) continue;
    if (place !== count++ || place >= Math.min(dealt, words.length - 1)) {
      throw line.error(say("cannot_be_face_down", { pile, card: line.card(word) }));
    }
  }
  return count;
}

/** @type {(game: Game, line: Line | undefined, piles: Record<Pile, Card[]>) => number} */
function baseOf(game, line, piles) {
  if (!game.dealsBase) {
    if (line && line.rank() !== ACE) throw line.error(say("always_from_ace", { game: game.title }));
    return ACE;
  }
  if (line) return line.rank();
  const [first] = game.foundations.flatMap((foundation) => piles[foundation] ?? []);
  if (!first) throw new LayoutError(say("no_base"));
  return rankOf(first);
}

/** @param {Position} position */
function checkNoneMissing({ game, piles }) {
  const present = piles.flat();
  const missing = [...new Set(game.pack)].flatMap((card) => {
    const copiesIn = (/** @type {Card[]} */ cards) => cards.filter((each) => each === card);
    return copiesIn(game.pack).slice(copiesIn(present).length);
  });
  const count = missing.length;
  if (count === 0) return;
  const [cards, more] = [missing.slice(0, MOST_CARDS_NAMED).join(" "), count - MOST_CARDS_NAMED];
  throw new LayoutError(say(more > 0 ? "missing_unnamed" : "missing", { cards, count, more }));
}

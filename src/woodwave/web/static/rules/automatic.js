// Automatic building: the cards that go up to the foundations by themselves.

import { height, isRed, top } from "./cards.js";
import { IllegalMoveError } from "./errors.js";
import { Move } from "./moves.js";
import { apply, play } from "./moving.js";
import { follows } from "./objections.js";
import { CELL, RESERVE, TABLEAU, WASTE, kindOf } from "./piles.js";
import { say } from "./sentences.js";

/**
 * @import { Mode } from "../lib/protocol.js"
 * @import { Card } from "./cards.js"
 * @import { Pile } from "./piles.js"
 * @import { Position } from "./position.js"
 */

/**
 * From the one that leaves most to the player.
 * @type {Mode[]}
 */
export const MODES = ["off", "safe", "always"];

/** @param {string} name */
export function parseMode(name) {
  const mode = MODES.find((each) => each === name);
  if (!mode) throw new IllegalMoveError(say("not_a_mode", { text: `'${name}'` }));
  return mode;
}

/**
 * Plays a player's move and the building that follows it; returns the position and that building.
 * @type {(position: Position, move: Move, mode: Mode) => [Position, Move[]]}
 */
export function playTurn(position, move, mode) {
  const after = play(position, move);
  return move.isTakeBack ? [after, []] : build(after, mode);
}

/**
 * Builds until nothing more goes up; returns the position and the moves made.
 * @type {(position: Position, mode: Mode) => [Position, Move[]]}
 */
export function build(position, mode) {
  const moves = [];
  for (let move; (move = nextAutomaticMove(position, mode));) {
    moves.push(move);
    position = apply(position, move);
  }
  return [position, moves];
}

/**
 * The one card that building takes next, if any.
 * @type {(position: Position, mode: Mode) => Move | null}
 */
export function nextAutomaticMove(position, mode) {
  const { game } = position;
  if (mode === "off" || !game.hasModes) return null;
  // Taking a card from a waste that is turned several at a time regroups them, so that is never safe.
  const waste = mode === "safe" && game.description.stock.turn > 1 ? [] : [WASTE];
  const candidates = [];
  for (const source of game.pilesOf(CELL, RESERVE, TABLEAU, ...waste)) {
    const card = position.at(source).at(-1);
    const target = card && game.foundations.find((pile) => follows(position, card, pile));
    if (target && (mode === "always" || isSafe(position, card))) candidates.push(new Move(source, target));
  }
  return (
    candidates.sort((a, b) => precedence(position, a.source) - precedence(position, b.source))[0] ?? null
  );
}

/**
 * The reserve, the waste, then the lower card, the red one, and the one on the shorter pile.
 * @type {(position: Position, source: Pile) => number}
 */
function precedence(position, source) {
  if (kindOf(source) === RESERVE) return -2;
  if (source === WASTE) return -1;
  const cards = position.at(source);
  return height(top(cards), position.base) * 1000 + (isRed(top(cards)) ? 0 : 500) + cards.length;
}

/**
 * Whether no card that is still in play could need to lie on this one.
 * @type {(position: Position, card: Card) => boolean}
 */
function isSafe(position, card) {
  const { decks, foundations, columnOrder, pack } = position.game;
  const level = height(card, position.base);
  if (level === 0 || (level === 1 && decks === 1)) return true;
  const builders = columnOrder.followers(card, position.base);
  const built = foundations.filter((pile) => builders.includes(position.at(pile)[level - 1]));
  return built.length === pack.filter((each) => builders.includes(each)).length;
}

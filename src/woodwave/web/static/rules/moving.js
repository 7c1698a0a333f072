// What a move does.

import { SUIT_LENGTH } from "./cards.js";
import { IllegalMoveError } from "./errors.js";
import { Move } from "./moves.js";
import { objection } from "./objections.js";
import { isWholeSuit } from "./orders.js";
import { STOCK, THE_RESERVE, WASTE } from "./piles.js";

/**
 * @import { Pile } from "./piles.js"
 * @import { Position } from "./position.js"
 */

export const REFILL_SOURCES = { reserve: THE_RESERVE, waste: WASTE, stock: STOCK };

/**
 * After this one move. Throws `IllegalMoveError` if the rules object.
 * @type {(position: Position, move: Move) => Position}
 */
export function play(position, move) {
  const reason = objection(position, move);
  if (reason) throw new IllegalMoveError(reason);
  return apply(position, move);
}

/**
 * After a move that is known to be legal, with all that is part of it.
 * @type {(position: Position, move: Move) => Position}
 */
export function apply(position, move) {
  const { game } = position;
  const moved = move.usesStock ? useStock(position) : transfer(position, move);
  const cleared = game.takesSuits ? game.columns.reduce(withoutWholeSuits, moved) : moved;
  if (!game.description.columns.refill.length) return cleared;
  const isEmptied = (/** @type {Pile} */ column) =>
    !cleared.count(column) && (column === move.source || moved.count(column));
  return game.columns.filter(isEmptied).reduce(refilled, cleared);
}

/**
 * Carries cards in their order, and turns over a face-down card that comes to the top.
 * @type {(position: Position, move: Move) => Position}
 */
function transfer(position, { source, target, count }) {
  const cards = position.at(source);
  const left = cards.slice(0, -count);
  const turnsOver = left.length > 0 && position.hiddenIn(source) === left.length;
  return position.withPiles(
    { [source]: left, [target]: [...position.at(target), ...cards.slice(-count)] },
    turnsOver
      ? position.hidden.map((down, place) => down - Number(position.game.columns[place] === source))
      : position.hidden,
  );
}

/** @param {Position} position */
function useStock(position) {
  const { columns, description } = position.game;
  const { to, turn } = description.stock;
  const stock = position.at(STOCK);
  if (to === "columns") {
    const dealtTo = columns.slice(0, stock.length);
    return dealtTo.reduce((before, column) => transfer(before, new Move(STOCK, column)), position);
  }
  const waste = position.at(WASTE);
  if (!stock.length) return position.withPiles({ [STOCK]: [...waste].reverse(), [WASTE]: [] });
  return position.withPiles({
    [STOCK]: stock.slice(0, -turn),
    [WASTE]: [...waste, ...stock.slice(-turn).reverse()],
  });
}

/**
 * Sends each suit that is finished at the top of the column to a foundation.
 * @type {(position: Position, column: Pile) => Position}
 */
function withoutWholeSuits(position, column) {
  const suit = position.at(column).slice(position.hiddenIn(column)).slice(-SUIT_LENGTH);
  const foundation = isWholeSuit(suit) && position.game.foundations.find((pile) => !position.count(pile));
  if (!foundation) return position;
  const after = transfer(position, new Move(column, foundation, SUIT_LENGTH));
  return withoutWholeSuits(after.withPiles({ [foundation]: suit.reverse() }), column);
}

/** @type {(position: Position, column: Pile) => Position} */
function refilled(position, column) {
  const sources = position.game.description.columns.refill.map((name) => REFILL_SOURCES[name]);
  const source = sources.find((pile) => position.count(pile));
  return source ? transfer(position, new Move(source, column)) : position;
}

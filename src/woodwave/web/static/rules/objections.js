// Why a move is not allowed, in the player's words. The legal moves are those that meet no objection.

import { ACE, SUIT_LENGTH, aRank, height, rankAt, rankOf, top } from "./cards.js";
import { Move, USE_STOCK } from "./moves.js";
import { DOWN_IN_SUIT } from "./orders.js";
import { CELL, FOUNDATION, RESERVE, STOCK, TABLEAU, WASTE, kindOf } from "./piles.js";
import { say } from "./sentences.js";

/**
 * @import { Card } from "./cards.js"
 * @import { Pile } from "./piles.js"
 * @import { Position } from "./position.js"
 */

/**
 * @typedef {(position: Position, source: Pile, count: number) => string | null} LiftObjection
 * @typedef {(position: Position, move: Move) => string | null} MoveObjection
 */

const NOT_A_RUN = /** @type {const} */ ({
  suit: "not_a_run_in_suit",
  alternating: "not_a_run_alternating",
  any: "not_a_run",
});

/**
 * Null if the move is allowed.
 * @type {MoveObjection}
 */
export function objection(position, move) {
  const { game } = position;
  const pile = [move.source, move.target].find((each) => !(each in game.index));
  if (pile) return say(pile === STOCK ? "no_stock" : "no_such_pile", { game: game.title, pile });
  if (position.won) return say("already_won");
  if (move.usesStock) return stockObjection(position);
  return liftObjection(position, move.source, move.count) ?? dropObjection(position, move);
}

/**
 * By source, then count, then target, and the stock last.
 * @type {(position: Position) => Move[]}
 */
export function legalMoves(position) {
  if (position.won) return [];
  const { piles, index } = position.game;
  const moves = [];
  for (const source of piles) {
    // Whatever stops some cards from being lifted stops more of them too.
    const cards = position.at(source);
    for (let count = 1; count <= cards.length && !liftObjection(position, source, count); count++) {
      for (const target of piles) {
        if (!follows(position, top(cards, count), target)) continue;
        const move = new Move(source, target, count);
        if (!dropObjection(position, move)) moves.push(move);
      }
    }
  }
  if (STOCK in index && !stockObjection(position)) moves.push(USE_STOCK);
  return moves;
}

/**
 * Whether the card continues or starts that pile. No game lets it go elsewhere.
 * @type {(position: Position, card: Card, pile: Pile) => boolean}
 */
export function follows(position, card, pile) {
  const { game, base } = position;
  const below = position.at(pile).at(-1);
  if (kindOf(pile) !== FOUNDATION) return !below || game.columnOrder.allows(card, below, base);
  return below ? game.foundationOrder.allows(card, below, base) : rankOf(card) === base;
}

/** @type {(position: Position) => string | null} */
export function stockObjection(position) {
  const { columns, description } = position.game;
  if (!position.count(STOCK)) {
    if (!description.stock.redeal) return say("no_redeal");
    if (!position.count(WASTE)) return say("stock_and_waste_used");
  }
  if (description.stock.over_gaps || columns.every((column) => position.count(column))) return null;
  return position.count(...columns) >= columns.length ? say("fill_gaps_first") : null;
}

/**
 * Why these cards cannot be picked up, wherever they are going.
 * @type {LiftObjection}
 */
export function liftObjection(position, source, count) {
  const { game } = position;
  const held = position.at(source).length;
  if (source === STOCK) return say("from_stock");
  if (!held) return say("no_card", { pile: game.pileName(source) });
  if (count < 1 || count > held) return say("too_few_cards", { count, pile: game.pileName(source), held });
  if (kindOf(source) === FOUNDATION && !game.takeBacks) return say("no_take_backs");
  return count > 1 ? groupObjection(position, source, count) : null;
}

/** @type {LiftObjection} */
function groupObjection(position, source, count) {
  const { game, base } = position;
  const { lift } = game.description.columns;
  const cards = position.at(source);
  const isReserve = kindOf(source) === RESERVE;
  if (lift === "card") return say("one_at_a_time", { pile: game.pileName(source) });
  if (kindOf(source) !== TABLEAU && !(isReserve && game.description.reserves.build)) {
    if (isReserve && game.reserves.length > 1) return say("only_top_of_reserve");
    return say("only_top_card", { pile: game.pileName(source) });
  }
  if (count > cards.length - position.hiddenIn(source)) return say("face_down");
  const order = lift === "suit-run" ? DOWN_IN_SUIT : game.columnOrder;
  return lift !== "any" && order.runLength(cards, base) < count ? say(NOT_A_RUN[order.build]) : null;
}

/**
 * Why cards that can be picked up cannot be put down there.
 * @type {MoveObjection}
 */
function dropObjection(position, move) {
  const { source, target, count } = move;
  const { columns, reserves } = position.game.description;
  if (source === target) return say("same_pile");
  if (kindOf(target) === FOUNDATION) return foundationObjection(position, move);
  const closed = closedObjection(position, target);
  if (closed) return closed;
  const isGap = kindOf(target) === TABLEAU && !position.count(target);
  if (isGap && columns.gap === "none") {
    return say(`${[...columns.refill].sort()}` === "stock,waste" ? "gap_stays_empty" : "gap_takes_none");
  }
  if (kindOf(source) === RESERVE && reserves.to === "foundations") return say("reserve_to_foundation");
  if (kindOf(target) === CELL) {
    if (move.isTakeBack) return say("no_take_back_to_cell");
    return position.count(target) || count > 1 ? say("cell_is_full") : null;
  }
  const reason = isGap ? gapObjection(position, move) : buildingObjection(position, move);
  return reason ?? (count > 1 && columns.lift === "supermove" ? roomObjection(position, move) : null);
}

/** @type {MoveObjection} */
function foundationObjection(position, move) {
  const { game, base } = position;
  if (!game.hasModes) return say("only_whole_suits");
  if (move.isTakeBack) return say("between_foundations");
  if (move.count > 1) return say("group_to_foundation");
  const card = top(position.at(move.source));
  const below = position.at(move.target).at(-1);
  if (below) return game.foundationOrder.objection(card, below, base);
  return rankOf(card) === base ? null : say("empty_foundation", { rank: aRank(base) });
}

/**
 * Why the pile takes no card at all.
 * @type {(position: Position, target: Pile) => string | null}
 */
function closedObjection(position, target) {
  const { game } = position;
  const kind = kindOf(target);
  if (kind === TABLEAU || kind === CELL) return null;
  if (kind === RESERVE && game.description.reserves.build) {
    return position.count(target) ? null : say("reserve_stays_empty");
  }
  if (kind === RESERVE && game.reserves.length > 1) return say("nothing_on_reserve");
  return say("nothing_placed", { pile: game.pileName(target) });
}

/** @type {MoveObjection} */
function gapObjection(position, { source, count }) {
  const { game, base } = position;
  const { gap } = game.description.columns;
  const highest = SUIT_LENGTH - 1;
  if (gap === "waste" && source !== WASTE) return say("gap_takes_waste");
  if (gap !== "king" || height(top(position.at(source), count), base) === highest) return null;
  return base === ACE ? say("gap_takes_king") : say("gap_takes_rank", { rank: aRank(rankAt(highest, base)) });
}

/**
 * Why the moving cards do not follow the target's top card in the columns' order.
 * @type {MoveObjection}
 */
export function buildingObjection(position, { source, target, count }) {
  const { game, base } = position;
  const below = position.at(target).at(-1);
  return below ? game.columnOrder.objection(top(position.at(source), count), below, base) : null;
}

/**
 * A run moves as far as the empty cells, and any gaps that take any card, could carry it.
 * @type {MoveObjection}
 */
function roomObjection(position, { target, count }) {
  const { game } = position;
  const cells = game.cells.length - position.count(...game.cells);
  const gapsHelp = game.description.columns.gap === "any";
  const gaps = game.columns.filter((column) => gapsHelp && column !== target && !position.count(column));
  const most = (cells + 1) * 2 ** gaps.length;
  if (count <= most) return null;
  const keys = position.count(target) ? NO_ROOM : NO_ROOM_IN_A_GAP;
  const key = gapsHelp ? keys[Math.min(gaps.length, 2)] : "no_room_in_cells";
  return say(key, { most, moving: count, count: cells, columns: gaps.length });
}

const NO_ROOM = /** @type {const} */ (["no_room_no_columns", "no_room_one_column", "no_room_columns"]);
const NO_ROOM_IN_A_GAP = /** @type {const} */ ([
  "no_room_no_other_columns",
  "no_room_one_other_column",
  "no_room_other_columns",
]);

// What a table is told about a game: all that it needs to draw and play it, and no rule.

import { SUITS, SUIT_LENGTH, rankAt, rankLetter, top } from "../rules/cards.js";
import { USE_STOCK } from "../rules/moves.js";
import { apply } from "../rules/moving.js";
import { stockObjection } from "../rules/objections.js";
import { DOWN_IN_SUIT } from "../rules/orders.js";
import { FOUNDATION, WASTE, kindOf } from "../rules/piles.js";
import { finishingMoves } from "./finish.js";
import { takeBackRefusal } from "./refusals.js";
import { isStuck } from "./stuck.js";
import { movesForTapping } from "./taps.js";

/**
 * @import { NextCard, PileView, View } from "../lib/protocol.js"
 * @import { Card } from "../rules/cards.js"
 * @import { Pile } from "../rules/piles.js"
 * @import { Position } from "../rules/position.js"
 * @import { SavedGame } from "./saved-game.js"
 */

const TURNS_AHEAD = 10;

/**
 * The view of a game at its cursor.
 * @type {(game: SavedGame) => View}
 */
export function viewOf({ state, play }) {
  const { now, game } = play;
  const { position } = now;
  const legal = movesForTapping(position);
  const unwon = isStuck(now, legal) ? "stuck" : "playing";
  return {
    id: state.id,
    game: state.game,
    deal: state.deal,
    level: state.level,
    daily: state.daily,
    saved: state.saved,
    revision: state.revision,
    state: position.won ? "won" : unwon,
    mode: game.hasModes ? now.mode : null,
    base: game.dealsBase ? rankLetter(position.base) : null,
    moves: now.moves,
    clock_ms: state.clock_ms,
    win: state.win,
    can_undo: play.canUndo,
    can_redo: play.canRedo,
    can_finish: finishingMoves(now).length > 0,
    piles: game.piles.map((pile) => pileView(position, pile)),
    legal: legal.map(String),
    upcoming: upcoming(position),
    played: play.played.map(String),
    take_back_note: takeBackRefusal(now),
  };
}

/**
 * One pile, as the player sees it.
 * @type {(position: Position, pile: Pile) => PileView}
 */
export function pileView(position, pile) {
  const { game } = position;
  const cards = position.visible(pile);
  const faceUp = cards.filter((card) => card !== null);
  const order = game.description.columns.lift === "suit-run" ? DOWN_IN_SUIT : game.columnOrder;
  return {
    id: pile,
    name: game.pileName(pile),
    cards,
    run: order.runLength(faceUp, position.base),
    needs: kindOf(pile) === FOUNDATION && game.hasModes ? needs(position, faceUp) : null,
  };
}

/** @type {(position: Position, foundation: Card[]) => NextCard | null} */
function needs({ game, base }, foundation) {
  if (foundation.length === SUIT_LENGTH) return null;
  const suits = foundation.length ? game.foundationOrder.suitsAfter(top(foundation)) : SUITS;
  return { rank: rankLetter(rankAt(foundation.length, base)), suits };
}

/** @param {Position} position */
function upcoming(position) {
  const { game } = position;
  const turns = [];
  while (WASTE in game.index && turns.length < TURNS_AHEAD && !stockObjection(position)) {
    const before = position.count(WASTE);
    position = apply(position, USE_STOCK);
    turns.push(position.at(WASTE).slice(before));
  }
  return turns;
}

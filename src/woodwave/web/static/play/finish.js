// The end of a game in which nothing is left to decide.

import { nextAutomaticMove, playTurn } from "../rules/automatic.js";
import { KING, rankOf, top } from "../rules/cards.js";
import { Move, USE_STOCK } from "../rules/moves.js";
import { objection } from "../rules/objections.js";
import { DOWN_IN_SUIT } from "../rules/orders.js";
import { CELL, RESERVE, STOCK, WASTE } from "../rules/piles.js";

/** @import { Position } from "../rules/position.js" */
/** @import { Moment } from "./moment.js" */

const FEW_CARDS = 12;

/**
 * The player's moves to the win if obvious ones alone get there, or else none.
 * @param {Moment} moment
 */
export function finishingMoves({ position, mode }) {
  const moves = [];
  const seen = new Set();
  while (!position.won) {
    const move = obviousMove(position);
    const key = [...position.piles, position.hidden].join("|");
    if (!move || seen.has(key)) return [];
    seen.add(key);
    moves.push(move);
    [position] = playTurn(position, move, mode);
  }
  return moves;
}

/**
 * A legal move that takes no thought.
 * @param {Position} position
 */
function obviousMove(position) {
  const { hasModes, description } = position.game;
  const ideas = hasModes ? buildingUp : description.goal === "columns" ? clearing : gathering;
  for (const move of ideas(position)) if (!objection(position, move)) return move;
  return null;
}

/**
 * A card that fits a foundation; or the stock, once it is short or is all that is left to look for.
 * @param {Position} position
 */
function* buildingUp(position) {
  const unplayed = position.count(WASTE, STOCK);
  const { description, reserves } = position.game;
  const isOpen = description.stock.redeal && !position.hidden.some(Boolean) && !position.count(...reserves);
  if (unplayed > FEW_CARDS && position.count(STOCK) && !isOpen) return;
  const move = nextAutomaticMove(position, "always");
  if (move) yield move;
  if (unplayed) yield USE_STOCK;
}

/**
 * A move that starts no new run; or any card, once there is no choice or room for every card.
 * @param {Position} position
 */
function* clearing(position) {
  const { game, base } = position;
  const sources = game.pilesOf(CELL, RESERVE, WASTE).filter((pile) => position.count(pile));
  const tops = new Map(sources.map((pile) => [top(position.at(pile)), pile]));
  const filled = game.columns.filter((pile) => position.count(pile));
  const runs = new Map(filled.map((pile) => [position.at(pile)[0], pile]));
  for (const target of runs.values()) {
    for (const card of game.columnOrder.followers(top(position.at(target)), base)) {
      const [run, source] = [runs.get(card), tops.get(card)];
      if (run) yield new Move(run, target, position.count(run));
      if (source) yield new Move(source, target);
    }
  }
  const empty = game.columns.filter((pile) => !position.count(pile));
  const noChoice = tops.size === 1 || position.count(...sources) <= empty.length;
  for (const [card, source] of tops) {
    const headsARun = game.columnOrder.followers(card, base).some((lower) => runs.has(lower));
    if (empty.length && (noChoice || headsARun)) yield new Move(source, empty[0]);
  }
}

/**
 * With every card in sight: a run that joins its suit, or a king's run that steps off other cards.
 * @param {Position} position
 */
function* gathering(position) {
  const { game, base } = position;
  if (position.hidden.some(Boolean) || position.count(STOCK)) return;
  for (const source of game.columns) {
    const cards = position.at(source);
    const count = DOWN_IN_SUIT.runLength(cards, base);
    for (const target of count ? game.columns : []) {
      const [head, below] = [top(cards, count), position.at(target).at(-1)];
      const fits = below
        ? DOWN_IN_SUIT.allows(head, below, base)
        : count < cards.length && rankOf(head) === KING;
      if (fits) yield new Move(source, target, count);
    }
  }
}

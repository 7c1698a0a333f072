// The end of a game in which nothing is left to decide.

import { playTurn } from "../rules/automatic.js";

/** @import { Moment } from "./moment.js" */

/**
 * The player's moves to the win if obvious ones alone get there, or else none.
 * @param {Moment} moment
 */
export function finishingMoves({ position, mode }) {
  const moves = [];
  const seen = new Set();
  while (!position.won) {
    const move = position.game.obviousMove(position);
    const key = position.piles.join("|");
    if (!move || seen.has(key)) return [];
    seen.add(key);
    moves.push(move);
    [position] = playTurn(position, move, mode);
  }
  return moves;
}

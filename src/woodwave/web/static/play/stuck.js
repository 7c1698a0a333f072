// Whether a game can still get anywhere.

import { playTurn } from "../rules/automatic.js";
import { legalMoves } from "../rules/objections.js";
import { kindOf } from "../rules/piles.js";
import { progress } from "./progress.js";

/**
 * @import { Position } from "../rules/position.js"
 * @import { Moment } from "./moment.js"
 */

// The search runs inside a frame. With more positions than this, or more moves in one, it gives up.
const MOST_POSITIONS = 64;
const MOST_CHOICES = 8;

/**
 * Whether no sequence of moves makes progress; in doubt, not. `legal` saves listing the moves again.
 * @param {Moment} moment
 */
export function isStuck({ position: start, mode, best }, legal = legalMoves(start)) {
  if (start.won) return false;
  const seen = new Set([keyOf(start)]);
  const reached = [start];
  for (const position of reached) {
    const moves = position === start ? legal : legalMoves(position);
    for (const move of moves) {
      const [after] = playTurn(position, move, mode);
      const key = keyOf(after);
      if (seen.has(key)) continue;
      const isProgress = after.won || progress(after).some((measure, place) => measure > best[place]);
      if (isProgress || moves.length > MOST_CHOICES || reached.length > MOST_POSITIONS) return false;
      seen.add(key);
      reached.push(after);
    }
  }
  return true;
}

/**
 * Piles of one kind are interchangeable, so swapping two reaches nothing new.
 * @param {Position} position
 */
function keyOf({ game, piles }) {
  return [...new Set(piles.map((cards, place) => kindOf(game.piles[place]) + cards.join("")))].sort().join();
}

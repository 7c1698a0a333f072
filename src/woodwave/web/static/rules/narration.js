// Moves in a player's words.

import { cardName } from "./cards.js";
import { STOCK } from "./piles.js";
import { say } from "./sentences.js";

/** @import { Move } from "./moves.js" */
/** @import { Position } from "./position.js" */

/**
 * A legal move, without a full stop: "7 of hearts from column 1 to column 4".
 * @type {(position: Position, move: Move) => string}
 */
export function describe(position, { source, target, count, usesStock }) {
  const { game } = position;
  if (usesStock) {
    if (game.description.stock.to === "columns") return say("deal_the_stock");
    return say(position.at(STOCK).length ? "turn_the_stock" : "turn_the_waste_over");
  }
  const cards = position.at(source);
  return say(count > 1 ? "move_cards" : "move_card", {
    card: cardName(cards[cards.length - count]),
    more: count - 1,
    source: game.pileName(source),
    target: game.pileName(target),
  });
}

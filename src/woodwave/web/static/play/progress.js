// Measures that rise on the way to a win. A game is stuck once none can reach a new high.

import { DOWN_IN_SUIT } from "../rules/orders.js";
import { STOCK, WASTE } from "../rules/piles.js";

/** @import { Position } from "../rules/position.js" */

/** @type {(position: Position) => number[]} */
export function progress(position) {
  const { game, base } = position;
  const built = position.count(...game.foundations);
  const reserve = position.count(...game.reserves);
  const [unplayed, stock] = [position.count(WASTE, STOCK), position.count(STOCK)];
  const hidden = position.hidden.reduce((sum, count) => sum + count, 0);
  if (game.hasModes || game.description.goal === "columns") {
    return [built, -reserve, -unplayed, -stock, ...(game.hasFaceDown ? [-hidden] : [])];
  }
  const inSuit = game.columns.flatMap((column) =>
    position
      .at(column)
      .filter((card, place, cards) => place && DOWN_IN_SUIT.allows(card, cards[place - 1], base)),
  );
  const gathering = [-stock, -hidden, inSuit.length + built];
  return game.reserves.length || WASTE in game.index ? [...gathering, -reserve, -unplayed] : gathering;
}

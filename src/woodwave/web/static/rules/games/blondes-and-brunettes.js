// Blondes and Brunettes: Wood with nine columns that fill themselves, and one foundation to start.

import { rankOf } from "../cards.js";
import { across, transfer } from "../game.js";
import { Move } from "../moves.js";
import { FOUNDATION, STOCK, TABLEAU, THE_RESERVE, WASTE, kindOf, numbered } from "../piles.js";
import { say } from "../sentences.js";
import { RESERVE_SIZE, Wood } from "./wood.js";

/** @import { Game } from "../game.js" */

export class BlondesAndBrunettes extends Wood {
  constructor() {
    super({
      slug: "blondes-and-brunettes",
      title: "Blondes and Brunettes",
      piles: [...numbered(FOUNDATION, 8), THE_RESERVE, ...numbered(TABLEAU, 9), WASTE, STOCK],
      takeBacks: false,
      defaultMode: "safe",
    });
  }

  /**
   * The reserve, the columns, then one foundation card, whose rank is the base.
   * @override
   * @type {Game["arrange"]}
   */
  arrange(drawn) {
    const dealt = RESERVE_SIZE + this.columns.length;
    const piles = {
      ...across(drawn.slice(RESERVE_SIZE, dealt + 1), [...this.columns, this.foundations[0]]),
      [THE_RESERVE]: drawn.slice(0, RESERVE_SIZE),
      [STOCK]: drawn.slice(dealt + 1).reverse(),
    };
    return this.position(piles, rankOf(drawn[dealt]));
  }

  /**
   * A column that the move empties is filled at once from the waste, or else from the stock.
   * @override
   * @type {Game["apply"]}
   */
  apply(position, move) {
    const after = super.apply(position, move);
    if (kindOf(move.source) !== TABLEAU || after.count(move.source) || !after.count(WASTE, STOCK))
      return after;
    return transfer(after, new Move(after.count(WASTE) ? WASTE : STOCK, move.source));
  }

  /**
   * A column is empty only when nothing is left to fill it.
   * @override
   * @type {Game["placingObjection"]}
   */
  placingObjection(position, move) {
    if (kindOf(move.target) === TABLEAU && !position.count(move.target)) return say("gap_stays_empty");
    return super.placingObjection(position, move);
  }
}

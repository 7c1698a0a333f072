// Wood: two decks, foundations in alternating colours, and one pass through the stock.

import { rankOf } from "../cards.js";
import { Game, across } from "../game.js";
import { DOWN_ALTERNATING, UP_ALTERNATING } from "../orders.js";
import { FOUNDATION, STOCK, TABLEAU, THE_RESERVE, WASTE, numbered } from "../piles.js";
import { say } from "../sentences.js";

/** @import { Traits } from "../game.js" */

export const RESERVE_SIZE = 10;

export class Wood extends Game {
  /** @param {Partial<Traits>} [traits] What a relative changes. */
  constructor(traits) {
    super({
      slug: "wood",
      title: "Wood",
      piles: [...numbered(FOUNDATION, 8), THE_RESERVE, ...numbered(TABLEAU, 8), WASTE, STOCK],
      columnOrder: DOWN_ALTERNATING,
      foundationOrder: UP_ALTERNATING,
      decks: 2,
      dealsBase: true,
      takeBacks: true,
      defaultMode: "always",
      ...traits,
    });
  }

  /**
   * The first card's rank is the base, and all eight of that rank start the foundations.
   * @override
   * @type {Game["arrange"]}
   */
  arrange(drawn) {
    const base = rankOf(drawn[0]);
    const bases = drawn.filter((card) => rankOf(card) === base);
    const others = drawn.filter((card) => rankOf(card) !== base);
    const dealt = RESERVE_SIZE + this.columns.length;
    const piles = {
      ...across(bases, this.foundations),
      ...across(others.slice(RESERVE_SIZE, dealt), this.columns),
      [THE_RESERVE]: others.slice(0, RESERVE_SIZE),
      [STOCK]: others.slice(dealt).reverse(),
    };
    return this.position(piles, base);
  }

  /**
   * Runs never move.
   * @override
   * @type {Game["groupObjection"]}
   */
  groupObjection(_, source) {
    return say("one_at_a_time", { pile: this.pileName(source) });
  }

  /**
   * Columns build down in alternating colours, never from the reserve; a gap waits for the waste.
   * @override
   * @type {Game["placingObjection"]}
   */
  placingObjection(position, move) {
    if (move.target === THE_RESERVE) return this.nothingPlaced(THE_RESERVE);
    if (move.source === THE_RESERVE) return say("reserve_to_foundation");
    if (!position.count(move.target) && move.source !== WASTE) return say("gap_takes_waste");
    return this.buildingObjection(position, move);
  }
}

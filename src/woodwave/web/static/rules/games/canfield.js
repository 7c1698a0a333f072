// Canfield: a hidden reserve of thirteen, and a stock turned in threes without limit.

import { rankOf } from "../cards.js";
import { Game, across, transfer } from "../game.js";
import { Move } from "../moves.js";
import { DOWN_ALTERNATING, UP_IN_SUIT } from "../orders.js";
import { FOUNDATION, STOCK, TABLEAU, THE_RESERVE, WASTE, kindOf, numbered } from "../piles.js";
import { say } from "../sentences.js";

const RESERVE_SIZE = 13;
const CARDS_A_TURN = 3;

export class Canfield extends Game {
  constructor() {
    super({
      slug: "canfield",
      title: "Canfield",
      piles: [...numbered(FOUNDATION, 4), THE_RESERVE, ...numbered(TABLEAU, 4), WASTE, STOCK],
      columnOrder: DOWN_ALTERNATING,
      foundationOrder: UP_IN_SUIT,
      dealsBase: true,
    });
  }

  /**
   * The reserve, one foundation card, whose rank is the base, then the columns.
   * @override
   * @type {Game["arrange"]}
   */
  arrange(drawn) {
    const dealt = RESERVE_SIZE + 1 + this.columns.length;
    const piles = {
      ...across(drawn.slice(RESERVE_SIZE, dealt), [this.foundations[0], ...this.columns]),
      [THE_RESERVE]: drawn.slice(0, RESERVE_SIZE),
      [STOCK]: drawn.slice(dealt).reverse(),
    };
    return this.position(piles, rankOf(drawn[RESERVE_SIZE]));
  }

  /**
   * Only the reserve's top card shows.
   * @override
   * @type {Game["visible"]}
   */
  visible(position, pile) {
    const cards = super.visible(position, pile);
    return pile === THE_RESERVE
      ? cards.map((card, place) => (place < cards.length - 1 ? null : card))
      : cards;
  }

  /**
   * A column is always one run, so any top part of it moves.
   * @override
   * @type {Game["groupObjection"]}
   */
  groupObjection(_, source) {
    return kindOf(source) === TABLEAU ? null : say("only_top_card", { pile: this.pileName(source) });
  }

  /**
   * Columns build down in alternating colours. With the reserve gone, a gap takes anything.
   * @override
   * @type {Game["placingObjection"]}
   */
  placingObjection(position, move) {
    if (move.target === THE_RESERVE) return this.nothingPlaced(THE_RESERVE);
    return this.buildingObjection(position, move);
  }

  /**
   * The waste can always become the stock again.
   * @override
   * @type {Game["stockObjection"]}
   */
  stockObjection(position) {
    return position.count(STOCK, WASTE) ? null : say("stock_and_waste_used");
  }

  /**
   * A column that the move empties is filled at once from the reserve.
   * @override
   * @type {Game["apply"]}
   */
  apply(position, move) {
    const after = super.apply(position, move);
    if (kindOf(move.source) !== TABLEAU || after.count(move.source) || !after.count(THE_RESERVE))
      return after;
    return transfer(after, new Move(THE_RESERVE, move.source));
  }

  /**
   * Turns three cards one by one; or, with the stock empty, turns the waste over.
   * @override
   * @type {Game["useStock"]}
   */
  useStock(position) {
    const stock = position.at(STOCK);
    const waste = position.at(WASTE);
    if (!stock.length) return position.withPiles({ [STOCK]: [...waste].reverse(), [WASTE]: [] });
    return position.withPiles({
      [STOCK]: stock.slice(0, -CARDS_A_TURN),
      [WASTE]: [...waste, ...stock.slice(-CARDS_A_TURN).reverse()],
    });
  }

  /**
   * Taking a card from the waste regroups the threes, so that is never safe.
   * @override
   * @type {Game["automaticSources"]}
   */
  automaticSources(mode) {
    return mode === "safe" ? [THE_RESERVE, ...this.columns] : super.automaticSources(mode);
  }
}

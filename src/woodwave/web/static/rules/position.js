// Where every card lies.

import { ACE } from "./cards.js";
import { isWholeSuit } from "./orders.js";
import { CELL, RESERVE, STOCK, TABLEAU, WASTE, kindOf } from "./piles.js";

/**
 * @import { Card } from "./cards.js"
 * @import { Game } from "./game.js"
 * @import { Pile } from "./piles.js"
 */

/** Positions share their piles, so nothing in one may be changed. */
export class Position {
  /**
   * @param {Game} game
   * @param {number} base
   * @param {Card[][]} piles In the order of the game's piles.
   * @param {number[]} hidden How many cards lie face down in each column. Empty in a game that deals none so.
   */
  constructor(game, base, piles, hidden) {
    this.game = game;
    this.base = base;
    this.piles = piles;
    this.hidden = hidden;
  }

  /**
   * With these piles, and the others empty. No rule is checked.
   * @type {(game: Game, piles: Record<Pile, Card[]>, base?: number, hidden?: number[]) => Position}
   */
  static of(game, piles, base = ACE, hidden = []) {
    const inOrder = game.piles.map((pile) => piles[pile] ?? []);
    return new Position(game, base, inOrder, game.hasFaceDown ? hidden : []);
  }

  /**
   * A pile's cards from bottom to top.
   * @param {Pile} pile
   */
  at(pile) {
    return this.piles[this.game.index[pile]];
  }

  /**
   * How many cards these piles hold together.
   * @param {Pile[]} piles
   */
  count(...piles) {
    return piles.reduce((sum, pile) => sum + (this.at(pile)?.length ?? 0), 0);
  }

  /**
   * How many cards lie face down at the bottom of a column. 0 for any other pile.
   * @param {Pile} pile
   */
  hiddenIn(pile) {
    return kindOf(pile) === TABLEAU ? (this.hidden[Number(pile.slice(1)) - 1] ?? 0) : 0;
  }

  /**
   * The pile as the player sees it, with null for each hidden card.
   * @param {Pile} pile
   */
  visible(pile) {
    const cards = this.at(pile);
    const showsOnlyTop = kindOf(pile) === RESERVE && this.game.description.reserves.face_down;
    const count = pile === STOCK ? cards.length : showsOnlyTop ? cards.length - 1 : this.hiddenIn(pile);
    return cards.map((card, place) => (place < count ? null : card));
  }

  get won() {
    const { game, piles } = this;
    if (game.hasFoundations) {
      return piles.every((cards, place) => place < game.foundations.length || !cards.length);
    }
    if (this.count(...game.pilesOf(CELL, RESERVE, WASTE, STOCK))) return false;
    if (game.description.goal === "columns") return true;
    return !this.hidden.some(Boolean) && piles.every((cards) => !cards.length || isWholeSuit(cards));
  }

  /**
   * A copy with other cards on some piles. No rule is checked.
   * @param {Record<Pile, Card[]>} changed
   */
  withPiles(changed, hidden = this.hidden) {
    const piles = [...this.piles];
    for (const pile in changed) piles[this.game.index[pile]] = changed[pile];
    return new Position(this.game, this.base, piles, hidden);
  }
}

// A game: its name, its description, and what follows from them before any card is dealt.

import { SUITS, packs } from "./cards.js";
import { Order } from "./orders.js";
import { CELL, FOUNDATION, RESERVE, STOCK, TABLEAU, WASTE, kindOf, numbered } from "./piles.js";
import { PILE_NOUNS, say } from "./sentences.js";

/**
 * @import { Card } from "./cards.js"
 * @import { Description } from "./description.js"
 * @import { Pile } from "./piles.js"
 */

/** What clubs, diamonds, hearts and spades become in a pack of so many suits. */
const SUITS_KEPT = { 4: SUITS, 2: "SHHS", 1: "SSSS" };

/** It holds no state. */
export class Game {
  /**
   * @param {string} slug
   * @param {Description} description
   * @param {string | null} parent The game of which it is a variant.
   */
  constructor(slug, description, parent) {
    const { decks, goal, foundations, cells, reserves, columns, stock } = description;
    this.slug = slug;
    this.description = description;
    this.parent = parent;
    this.title = description.title;
    this.decks = decks;
    this.defaultMode = description.auto;
    this.hasFoundations = goal === "foundations";
    this.hasModes = this.hasFoundations && foundations.takes === "card";
    this.takesSuits = this.hasFoundations && !this.hasModes;
    this.dealsBase = foundations.base === "drawn";
    this.takeBacks = foundations.take_back;
    this.columnOrder = new Order(-1, columns.build);
    this.foundationOrder = new Order(1, foundations.build);
    this.hasFaceDown = columns.face_down.some(Boolean);
    this.pack = packs(decks).map((card) => this.inItsSuits(card));

    this.foundations = numbered(FOUNDATION, this.hasFoundations ? SUITS.length * decks : 0);
    this.cells = numbered(CELL, cells.count);
    this.reserves = numbered(RESERVE, reserves.cards.length);
    this.columns = numbered(TABLEAU, columns.cards.length);
    const onFoundations = { none: 0, one: 1, all: this.foundations.length }[foundations.dealt];
    const dealt = [...reserves.cards, ...columns.cards].reduce((a, b) => a + b, cells.dealt + onFoundations);
    this.stockSize = this.pack.length - dealt;
    /** Whether the stock is dealt to the columns more than once, so that players count it in deals. */
    this.countsDeals = stock.to === "columns" && this.stockSize > this.columns.length;
    const talon = !this.stockSize ? [] : stock.to === "waste" ? [WASTE, STOCK] : [STOCK];
    this.piles = [...this.foundations, ...this.cells, ...this.reserves, ...this.columns, ...talon];
    this.index = Object.fromEntries(this.piles.map((pile, place) => [pile, place]));
  }

  /**
   * What a card of the full pack is in this game.
   * @param {Card} card
   */
  inItsSuits(card) {
    return card[0] + SUITS_KEPT[this.description.suits][SUITS.indexOf(card[1])];
  }

  /**
   * The piles of these kinds, in layout order.
   * @param {string[]} kinds
   */
  pilesOf(...kinds) {
    return this.piles.filter((pile) => kinds.includes(kindOf(pile)));
  }

  /**
   * As a player says it: "column 3", "the waste".
   * @param {Pile} pile
   */
  pileName(pile) {
    const kind = kindOf(pile);
    const noun =
      kind === TABLEAU && this.description.goal === "columns" ? say("build_pile") : PILE_NOUNS[kind];
    return say(`${kind}2` in this.index ? "numbered_pile" : "only_pile", { noun, number: pile.slice(1) });
  }
}

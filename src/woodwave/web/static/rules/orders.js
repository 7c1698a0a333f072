// Building orders: which card may lie on which.

import {
  ACE,
  SUITS,
  SUIT_LENGTH,
  aRank,
  cardName,
  height,
  isRed,
  rankAt,
  rankLetter,
  rankName,
  rankOf,
  top,
} from "./cards.js";
import { say } from "./sentences.js";

/** @import { Card } from "./cards.js" */
/** @import { Build } from "./description.js" */

/** One rank up or down at each card, in one suit, in alternating colours or in any. */
export class Order {
  /**
   * @param {number} step
   * @param {Build} build
   */
  constructor(step, build) {
    this.step = step;
    this.build = build;
  }

  /**
   * The suits that may lie on the card.
   * @param {Card} card
   */
  suitsAfter(card) {
    if (this.build !== "alternating") return this.build === "suit" ? card[1] : SUITS;
    return isRed(card) ? "CS" : "DH";
  }

  /**
   * The cards that may lie on the card.
   * @type {(below: Card, base: number) => Card[]}
   */
  followers(below, base) {
    const wanted = height(below, base) + this.step;
    if (wanted < 0 || wanted >= SUIT_LENGTH) return [];
    return [...this.suitsAfter(below)].map((suit) => rankLetter(rankAt(wanted, base)) + suit);
  }

  /** @type {(card: Card, below: Card, base: number) => boolean} */
  allows(card, below, base) {
    return this.suitsAfter(below).includes(card[1]) && height(card, base) === height(below, base) + this.step;
  }

  /** @type {(card: Card, below: Card, base: number) => string | null} */
  objection(card, below, base) {
    if (this.allows(card, below, base)) return null;
    const [first] = this.followers(below, base);
    if (!first)
      return say(this.step < 0 ? "nothing_on_lowest" : "nothing_on_highest", { card: cardName(below) });
    const follower = {
      suit: say("the_card", { card: cardName(first) }),
      alternating: say(isRed(below) ? "a_black_card" : "a_red_card", { rank: rankName(rankOf(first)) }),
      any: aRank(rankOf(first)),
    }[this.build];
    return say("only_follower", { follower, card: cardName(below) });
  }

  /**
   * How many cards at the top of the pile are in this order.
   * @type {(cards: Card[], base: number) => number}
   */
  runLength(cards, base) {
    let length = Math.min(cards.length, 1);
    while (length < cards.length && this.allows(top(cards, length), top(cards, length + 1), base)) length++;
    return length;
  }
}

export const DOWN_IN_SUIT = new Order(-1, "suit");

/**
 * Whether these are one suit, from the king down to the ace.
 * @param {Card[]} cards
 */
export function isWholeSuit(cards) {
  return cards.length === SUIT_LENGTH && DOWN_IN_SUIT.runLength(cards, ACE) === SUIT_LENGTH;
}

// Building orders: which card may lie on which.

import { SUIT_LENGTH, cardName, height, isRed, rankAt, rankLetter, rankName, top } from "./cards.js";
import { say } from "./sentences.js";

/** @import { Card } from "./cards.js" */

/** One rank up or down at each card, in one suit or in alternating colours. */
export class Order {
  /**
   * @param {number} step
   * @param {boolean} inSuit
   */
  constructor(step, inSuit) {
    this.step = step;
    this.inSuit = inSuit;
  }

  /**
   * The suits that may lie on the card.
   * @param {Card} card
   */
  suitsAfter(card) {
    if (this.inSuit) return card[1];
    return isRed(card) ? "CS" : "DH";
  }

  /** @type {(card: Card, below: Card, base: number) => boolean} */
  allows(card, below, base) {
    return this.suitsAfter(below).includes(card[1]) && height(card, base) === height(below, base) + this.step;
  }

  /** @type {(card: Card, below: Card, base: number) => string | null} */
  objection(card, below, base) {
    if (this.allows(card, below, base)) return null;
    const wanted = height(below, base) + this.step;
    if (wanted < 0 || wanted >= SUIT_LENGTH) {
      return say(wanted < 0 ? "nothing_on_lowest" : "nothing_on_highest", { card: cardName(below) });
    }
    const rank = rankAt(wanted, base);
    const follower = this.inSuit
      ? say("the_card", { card: cardName(rankLetter(rank) + below[1]) })
      : say(isRed(below) ? "a_black_card" : "a_red_card", { rank: rankName(rank) });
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

export const UP_IN_SUIT = new Order(1, true);
export const UP_ALTERNATING = new Order(1, false);
export const DOWN_ALTERNATING = new Order(-1, false);
export const DOWN_IN_SUIT = new Order(-1, true);

// Puts the compiled code's answers into words.

import catalogue from "../../../sentences.json" with { type: "json" };
import { isRed, rankName, rankOf } from "../rules/cards.js";
import { describe } from "../rules/narration.js";
import { Position } from "../rules/position.js";
import { SUIT_NAMES, speaker } from "../rules/sentences.js";
import contract from "./built/contract.json" with { type: "json" };

/**
 * @import { WordedMove } from "../lib/protocol.js"
 * @import { Card } from "../rules/cards.js"
 * @import { Desk } from "./desk.js"
 * @import { Compiled } from "./records.js"
 * @import { Layout } from "./requests.js"
 */

const say = speaker(catalogue.claims);
const sayCard = speaker(catalogue.cards);

const CLAIM_KEYS = /** @type {Record<number, keyof typeof catalogue.claims>} */ (contract.claims);

/** @type {(desk: Desk, layout: Layout, code: number) => WordedMove} */
export function worded(desk, layout, code) {
  return { move: `${desk.move(code)}`, text: describe(positionOf(desk, layout), desk.move(code)) };
}

/**
 * A card that is withheld stays null. No such card can move.
 * @type {(desk: Desk, layout: Layout) => Position}
 */
export function positionOf({ game }, { piles, base, hidden }) {
  return new Position(game, base, /** @type {Card[][]} */ (piles), hidden);
}

/**
 * One of the facts of a case that is about that layout.
 * @type {(desk: Desk, layout: Layout, answered: Compiled, place?: number) => string}
 */
export function factInWords(desk, layout, answered, place = 0) {
  const [fact, spots] = [answered.facts[place], desk.spots(layout)];
  /** @type {Record<string, string | number>} */
  const fields = {
    number: fact.number,
    pile: fact.pile < 0 ? "" : desk.game.pileName(desk.piles[fact.pile]),
  };
  for (const field of ["card", "other"]) {
    const { card, pile } = spots[fact[field]] ?? {};
    if (!card) continue;
    fields[field] = theCard(card, Boolean(answered.by_colour));
    fields[`${field}_pile`] = desk.game.pileName(pile);
  }
  return say(CLAIM_KEYS[fact.claim], fields);
}

/** @type {(card: Card, byColour?: boolean) => string} */
export function theCard(card, byColour) {
  const key = byColour ? (isRed(card) ? "red" : "black") : "by_suit";
  return sayCard(key, { rank: rankName(rankOf(card)), suit: SUIT_NAMES[card[1]] });
}

// Puts the compiled code's answers into words.

import sentences from "../../../coaching/reasons/sentences.json" with { type: "json" };
import { isRed, rankName, rankOf } from "../rules/cards.js";
import { describe } from "../rules/narration.js";
import { Position } from "../rules/position.js";
import { SUIT_NAMES } from "../rules/sentences.js";
import contract from "./built/contract.json" with { type: "json" };

/**
 * @import { WordedMove } from "../lib/protocol.js"
 * @import { Card } from "../rules/cards.js"
 * @import { Desk } from "./desk.js"
 * @import { Compiled } from "./records.js"
 * @import { Layout } from "./requests.js"
 */

/** @type {Record<string, string>} */
const CLAIMS = sentences.claims;
/** @type {Record<number, string>} */
const CLAIM_KEYS = contract.claims;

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
    const name = sentences.cards[answered.by_colour ? (isRed(card) ? "red" : "black") : "by_suit"];
    fields[field] = filled(name, { rank: rankName(rankOf(card)), suit: SUIT_NAMES[card[1]] });
    fields[`${field}_pile`] = desk.game.pileName(pile);
  }
  return filled(CLAIMS[CLAIM_KEYS[fact.claim]], fields);
}

/** @type {(sentence: string, fields: Record<string, string | number>) => string} */
export function filled(sentence, fields) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => `${fields[name]}`);
}

// Cards, and how they are written and spoken.

import { RANK_NAMES, SUIT_NAMES, say } from "./sentences.js";

/** @typedef {string} Card Its notation, such as "TH". */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const ACE = 1;
export const KING = 13;
export const SUIT_LENGTH = 13;

const PACK = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));

/**
 * So many packs, one after the other.
 * @param {number} decks
 */
export function packs(decks) {
  return Array.from({ length: decks }, () => PACK).flat();
}

/** @param {Card} card */
export function rankOf(card) {
  return RANKS.indexOf(card[0]) + 1;
}

/** @param {Card} card */
export function isRed(card) {
  return card[1] === "D" || card[1] === "H";
}

/** @param {Card} card */
export function cardName(card) {
  return say("card", { rank: rankName(rankOf(card)), suit: SUIT_NAMES[card[1]] });
}

/** @param {number} rank */
export function rankLetter(rank) {
  return RANKS[rank - 1];
}

/** @param {number} rank */
export function rankName(rank) {
  return RANK_NAMES[rank - 1];
}

/**
 * The rank with its article: "an 8", "a king".
 * @param {number} rank
 */
export function aRank(rank) {
  return say(rank === ACE || rank === 8 ? "an_rank" : "a_rank", { rank: rankName(rank) });
}

/**
 * The card's rank counted from the base rank: 0 for a base card, up to 12.
 * @param {Card} card
 * @param {number} base
 */
export function height(card, base) {
  return (rankOf(card) - base + SUIT_LENGTH) % SUIT_LENGTH;
}

/**
 * The rank that stands so far above the base rank.
 * @param {number} cardHeight
 * @param {number} base
 */
export function rankAt(cardHeight, base) {
  return ((base - 1 + cardHeight) % SUIT_LENGTH) + 1;
}

/**
 * Of a pile that is not empty, the top card or the last of so many from the top.
 * @param {Card[]} cards
 */
export function top(cards, count = 1) {
  return cards[cards.length - count];
}

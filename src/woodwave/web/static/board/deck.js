// The pictures and names of cards.

import catalogue from "../../../sentences.json" with { type: "json" };
import { find, symbol } from "../lib/dom.js";
import { rankName, rankOf } from "../rules/cards.js";
import { SUIT_NAMES, speaker } from "../rules/sentences.js";

/** @typedef {"full" | "large" | "side" | "bold" | "bold-side"} Face */

const say = speaker(catalogue.board);

const SPRITE = find("[data-deck]", HTMLElement).dataset.deck;

/**
 * @param {string | null} code
 * @param {Face} face
 */
export function picture(code, face) {
  return symbol(`${SPRITE}#${code ? `${face}-${code}` : "back"}`, "0 0 100 140");
}

/**
 * @param {"rank" | "suit"} kind
 * @param {string} letter
 */
export function glyph(kind, letter) {
  const svg = symbol(`${SPRITE}#${kind}-${letter}`, "0 0 100 100");
  svg.classList.add(kind, `${kind}-${letter}`);
  return svg;
}

/** @param {string} rank */
export function rankLabel(rank) {
  return rank === "T" ? "10" : rank;
}

/** @param {string} rank Its letter. */
export function rankInWords(rank) {
  return rankName(rankOf(rank));
}

/**
 * "queen of hearts", or with two suits "queen of diamonds or hearts".
 * @param {string} rank
 * @param {string} suits One, two or all four.
 */
export function cardName(rank, suits) {
  const [first, second, third, fourth] = [...suits].map((suit) => SUIT_NAMES[suit]);
  const key = fourth ? "card_of_four_suits" : second ? "card_of_two_suits" : "card";
  return say(key, { rank: rankInWords(rank), first, second, third, fourth });
}

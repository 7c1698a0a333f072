// The pictures and names of cards.

import { find, symbol } from "../lib/dom.js";

/** @typedef {"full" | "large" | "side"} Face */

const SPRITE = find("[data-deck]", HTMLElement).dataset.deck;

/** @type {Record<string, string>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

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

/** @param {string} suit */
export function suitName(suit) {
  return SUITS[suit];
}

/**
 * "queen of hearts", or with several suits "queen of diamonds or hearts".
 * @param {string} rank
 * @param {string} suits
 */
export function cardName(rank, suits) {
  return `${RANKS[rank] ?? rank} of ${[...suits].map(suitName).join(" or ")}`;
}

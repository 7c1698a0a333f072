// Why no game could have reached a pile that layout text gives.

import { SUIT_LENGTH, aRank, rankOf, top } from "./cards.js";
import { say } from "./layout-words.js";
import { REFILL_SOURCES } from "./moving.js";
import { CELL, FOUNDATION, RESERVE, STOCK, TABLEAU, kindOf } from "./piles.js";
import { PILE_NOUNS, say as sayOfRules } from "./sentences.js";

/**
 * @import { Card } from "./cards.js"
 * @import { Order } from "./orders.js"
 * @import { Pile } from "./piles.js"
 * @import { Position } from "./position.js"
 */

/**
 * Null if some game could have these cards on this pile.
 * @type {(position: Position, pile: Pile) => string | null}
 */
export function pileFault(position, pile) {
  const { reserves, columns, stock } = position.game.description;
  if (!position.count(pile)) return gapFault(position, pile, "unfilled_column");
  switch (kindOf(pile)) {
    case FOUNDATION:
      return foundationFault(position, pile);
    case CELL:
      return tooMany(position, pile, 1);
    case RESERVE:
      return (reserves.build ? outOfOrder : tooMany)(position, pile, Math.max(...reserves.cards));
    case TABLEAU:
      return stock.to === "columns" ? null : outOfOrder(position, pile, Math.max(...columns.cards));
    case STOCK:
      return stock.to === "columns" && !columns.refill.includes("stock") ? unevenStock(position) : null;
    default:
      return null;
  }
}

/**
 * Of an empty pile. A gap would have been filled from any pile that cannot have gained cards since.
 * @type {(position: Position, pile: Pile, sentence: "unfilled_column" | "unlisted_column") => string | null}
 */
export function gapFault(position, pile, sentence) {
  const { columns, stock } = position.game.description;
  if (!columns.cards[position.game.columns.indexOf(pile)]) return null;
  const hasBoth = columns.refill.includes("waste") && columns.refill.includes("stock");
  const neverGrows = { reserve: true, waste: hasBoth, stock: hasBoth || !stock.redeal };
  const piles = columns.refill.filter((name) => neverGrows[name]).map((name) => REFILL_SOURCES[name]);
  if (!position.count(...piles)) return null;
  const sources = piles
    .map((source) => sayOfRules("only_pile", { noun: PILE_NOUNS[kindOf(source)] }))
    .reduce((first, second) => say("either_pile", { first, second }));
  return say(sentence, { pile, sources });
}

/** @type {(position: Position, pile: Pile) => string | null} */
function foundationFault(position, pile) {
  const { game, base } = position;
  const cards = position.at(pile);
  if (rankOf(cards[0]) !== base) return say("wrong_first_card", { pile, rank: aRank(base), card: cards[0] });
  if (!game.hasModes && cards.length < SUIT_LENGTH) return say("part_of_a_suit", { pile });
  return orderFault(game.foundationOrder, pile, cards, base);
}

/** @type {(position: Position, pile: Pile, most: number) => string | null} */
function tooMany(position, pile, most) {
  const card = position.at(pile)[most];
  return card ? say("one_too_many", { pile, card, most }) : null;
}

/**
 * A pile grows past its deal only by building, unless cards carry others along in any order.
 * @type {(position: Position, pile: Pile, dealt: number) => string | null}
 */
function outOfOrder(position, pile, dealt) {
  const { game, base } = position;
  if (game.description.columns.lift === "any") return null;
  return orderFault(game.columnOrder, pile, position.at(pile).slice(Math.max(dealt - 1, 0)), base);
}

/** @type {(order: Order, pile: Pile, cards: Card[], base: number) => string | null} */
function orderFault(order, pile, cards, base) {
  const length = order.runLength(cards, base);
  if (length === cards.length) return null;
  const fields = { pile, card: top(cards, length), below: top(cards, length + 1) };
  return say(`not_${order.step > 0 ? "up" : "down"}_${order.build}`, fields);
}

/** @param {Position} position It goes a row at a time. */
function unevenStock(position) {
  const { stockSize, columns } = position.game;
  const cards = position.at(STOCK);
  const sizes = [];
  for (let size = stockSize; size > 0; size -= columns.length) sizes.push(size);
  if (sizes.includes(cards.length)) return null;
  return say("uneven_stock", { pile: STOCK, sizes: sizes.join(", "), count: cards.length, card: top(cards) });
}

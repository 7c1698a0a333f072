// Works out which card on the table goes where, from the difference between two positions.

import { cardsOf, parseMove } from "../lib/moves.js";

/** @import { PileView } from "../lib/protocol.js" */
/** @typedef {{code: string | null, pile: string}} Identity What tells one card on the table from another. */
/** @typedef {{turn: number, source: string}} Arrival */

/**
 * @template {Identity} Card
 * @param {Map<string, Card[]>} before The cards of each pile now.
 * @param {PileView[]} piles What the piles should hold.
 * @param {string[]} played The moves that led there, where they are known.
 * @param {() => Card} newCard Makes a card where the table has too few.
 * @returns {{stacks: Map<string, Card[]>, turns: Map<Card, number>, spare: Card[]}} The cards of each pile;
 *   for a card that one of the moves carried, that move's place in the order; and the cards left over.
 */
export function reconcile(before, piles, played, newCard) {
  /** @type {Map<string, Card[]>} */
  const stacks = new Map();
  /** @type {Card[]} */
  const loose = [];
  for (const { id, cards } of piles) {
    const old = before.get(id) ?? [];
    const firstChange = old.findIndex((card, i) => !couldBe(card, cards[i]));
    const kept = firstChange < 0 ? old.length : firstChange;
    stacks.set(id, old.slice(0, kept));
    loose.push(...old.slice(kept).reverse());
  }

  const arrivals = arrivalsOf(piles, played);
  /** @type {Map<Card, number>} */
  const turns = new Map();
  for (const [id, stack] of stacks) {
    for (const code of cardsOf(piles, id).slice(stack.length)) {
      const arrival = arrivals.get(`${id}:${stack.length}`);
      const card = take(loose, code, arrival?.source ?? id, piles) ?? newCard();
      // A card that no move names fills a gap, as soon as the last card to leave has made it.
      const turn = arrival?.turn ?? played.findLastIndex((move) => parseMove(move)?.source === id);
      if (turn >= 0) turns.set(card, turn);
      stack.push(card);
    }
  }
  return { stacks, turns, spare: loose };
}

/**
 * A card that has only turned over is the same card.
 * @param {Identity} card
 * @param {string | null | undefined} code
 */
function couldBe(card, code) {
  return code !== undefined && (card.code === code || card.code === null || code === null);
}

/**
 * Remove the loose card that best plays the part. Two decks have twins, so the source counts.
 * @template {Identity} Card
 * @param {Card[]} loose
 * @param {string | null} code
 * @param {string} source
 * @param {PileView[]} piles
 */
function take(loose, code, source, piles) {
  const isShown = (/** @type {Card} */ card) => piles.some(({ cards }) => cards.includes(card.code));
  const card =
    loose.find((each) => each.code === code && each.pile === source) ??
    loose.find((each) => each.code === code) ??
    loose.find((each) => each.code === null) ??
    loose.find((each) => !isShown(each)) ??
    loose[0];
  if (card) loose.splice(loose.indexOf(card), 1);
  return card;
}

/**
 * Which move filled each "pile:index", found by running the moves backwards.
 * @param {PileView[]} piles
 * @param {string[]} played
 */
function arrivalsOf(piles, played) {
  const heights = new Map(piles.map(({ id, cards }) => [id, cards.length]));
  /** @type {Map<string, Arrival>} */
  const arrivals = new Map();
  for (const [turn, move] of [...played.map(parseMove).entries()].reverse()) {
    if (!move) break;
    const { source, target, count } = move;
    const height = heights.get(target) ?? 0;
    for (let index = height - count; index < height; index += 1) {
      const key = `${target}:${index}`;
      if (!arrivals.has(key)) arrivals.set(key, { turn, source });
    }
    heights.set(target, height - count);
    heights.set(source, (heights.get(source) ?? 0) + count);
  }
  return arrivals;
}

// Move notation, and carrying cards between piles. Legality is a look-up in the view.

/** @import { PileView, View } from "./protocol.js" */

/**
 * @typedef {object} Grip The top cards of a pile, as the player took hold of them.
 * @property {string} source
 * @property {number} count
 * @property {string} card The card that was touched, to notice if it has left since.
 *
 * @typedef {{source: string, target: string, count: number}} Transfer
 */

/** The stock's pile, and also the move that uses it. */
export const STOCK = "s";
export const WASTE = "w";

/** @param {string} pile */
export function isFoundation(pile) {
  return pile.startsWith("f");
}

/**
 * @param {string} move
 * @returns {Transfer | null} Null for the stock's move, which names no piles.
 */
export function parseMove(move) {
  const [, source, target, count = "1"] = /^(\w+)-([a-z]\d*)(?:x(\d+))?$/.exec(move) ?? [];
  return source && target ? { source, target, count: Number(count) } : null;
}

/**
 * @param {Grip} grip
 * @param {string} target
 * @returns {{action: "move", move: string}}
 */
export function moveTo({ source, count }, target) {
  return { action: "move", move: `${source}-${target}${count > 1 ? `x${count}` : ""}` };
}

/**
 * The piles that accept the gripped cards, the best for a tap first.
 * @param {View} view
 * @param {Grip} grip
 */
export function targetsOf(view, { source, count }) {
  return view.legal
    .map(parseMove)
    .flatMap((move) => (move?.source === source && move.count === count ? [move.target] : []));
}

/**
 * @param {PileView[]} piles
 * @param {string} id
 */
export function cardsOf(piles, id) {
  return piles.find((pile) => pile.id === id)?.cards ?? [];
}

/**
 * Whether the gripped cards are still where the player found them.
 * @param {PileView[]} piles
 * @param {Grip} grip
 */
export function holds(piles, { source, count, card }) {
  return cardsOf(piles, source).at(-count) === card;
}

/**
 * The piles after a transfer, legal or not.
 * @param {PileView[]} piles
 * @param {Transfer} transfer
 * @param {PileView["cards"]} [faces] What the cards turn out to be, if they were hidden.
 */
export function carry(piles, { source, target, count }, faces) {
  const carried = faces ?? cardsOf(piles, source).slice(-count);
  const inOrder = piles.find((pile) => pile.id === source)?.run ?? 0;
  return piles.map((pile) => {
    const { run } = pile;
    if (pile.id === source) {
      return { ...pile, cards: pile.cards.slice(0, -count), run: Math.max(0, run - count) };
    }
    if (pile.id === target) {
      return { ...pile, cards: [...pile.cards, ...carried], run: count > inOrder ? inOrder : run + count };
    }
    return pile;
  });
}

/**
 * The piles as they were before some moves between piles.
 * @param {PileView[]} piles
 * @param {string[]} moves
 */
export function rewind(piles, moves) {
  return moves
    .map(parseMove)
    .reduceRight(
      (later, move) =>
        move ? carry(later, { source: move.target, target: move.source, count: move.count }) : later,
      piles,
    );
}

/** @param {string[]} steps How many of them are the player's moves, and not choices of mode. */
export function countMoves(steps) {
  return steps.filter((step) => !step.startsWith("auto:")).length;
}

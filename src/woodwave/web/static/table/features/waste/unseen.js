// Which cards the player has yet to see, worked out from those that lie face up and nothing else.

/** @import { PileView } from "../../../lib/protocol.js" */

export const RANKS = [..."A23456789TJQK"];

/**
 * How many cards of each rank, from ace to king, are still face down.
 * @param {string[]} pack Every card of the game.
 * @param {PileView[]} piles
 * @param {string} suits Those that are counted together.
 */
export function countUnseen(pack, piles, suits) {
  const seen = piles.flatMap((pile) => pile.cards);
  const count = (/** @type {PileView["cards"]} */ cards, /** @type {string} */ rank) =>
    cards.filter((code) => code?.startsWith(rank) && suits.includes(code.charAt(1))).length;
  return RANKS.map((rank) => count(pack, rank) - count(seen, rank));
}

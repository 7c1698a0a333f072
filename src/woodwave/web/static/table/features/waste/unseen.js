// Which cards the player has yet to see, worked out from those that lie face up and nothing else.

/** @import { PileView } from "../../../lib/protocol.js" */

export const RANKS = [..."A23456789TJQK"];
const PACK = 52;

/**
 * How many cards of each rank, from ace to king, are still face down.
 * @param {PileView[]} piles
 * @param {string} suits Those that are counted together.
 */
export function countUnseen(piles, suits) {
  const cards = piles.flatMap((pile) => pile.cards);
  const copies = (cards.length / PACK) * suits.length;
  const seen = cards.filter((code) => code && suits.includes(code.charAt(1)));
  return RANKS.map((rank) => copies - seen.filter((code) => code?.startsWith(rank)).length);
}

// A finished suit leaves with the move that finishes it. The player should first see it whole.

import { cardsOf, isFoundation, parseMove } from "../lib/moves.js";
import { SUIT_LENGTH } from "../rules/cards.js";

/** @import { PileView } from "../lib/protocol.js" */

/**
 * The piles once the move's cards have landed, with each suit that it finished still in its column.
 * @param {PileView[]} before
 * @param {PileView[]} after
 * @param {string} move
 * @returns {PileView[] | null} Null if it finished none.
 */
export function beforeSuitsLeft(before, after, move) {
  const growth = (/** @type {PileView} */ { id, cards }) => cards.length - cardsOf(before, id).length;
  const suits = after.filter((pile) => isFoundation(pile.id) && growth(pile) === SUIT_LENGTH);
  const transfer = parseMove(move);
  const columns = after.filter((pile) =>
    transfer ? pile.id === transfer.target : pile.id.startsWith("t") && growth(pile) < 0,
  );
  if (suits.length === 0 || suits.length !== columns.length) return null;
  return after.map((pile) => {
    if (suits.includes(pile)) return { ...pile, cards: [], run: 0 };
    const suit = suits[columns.indexOf(pile)];
    if (!suit) return pile;
    const kept = cardsOf(before, pile.id).length + (transfer?.count ?? 1) - SUIT_LENGTH;
    const cards = [...cardsOf(before, pile.id).slice(0, Math.max(0, kept)), ...[...suit.cards].reverse()];
    return { ...pile, cards, run: SUIT_LENGTH };
  });
}

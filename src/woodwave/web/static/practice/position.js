// A position to practise, as a game that is never saved. Its hidden cards are made up, so none may be shown.

import { STOCK, carry, parseMove } from "../lib/moves.js";
import { asDealt } from "../play/moment.js";
import { Playthrough } from "../play/playthrough.js";
import { SavedGame } from "../play/saved-game.js";

/** @import { ExerciseView, View } from "../lib/protocol.js" */

/** @param {ExerciseView} exercise */
export function gameAt({ game, layout, mode }) {
  const start = { id: "practice", game, deal: null, layout, daily: null, level: null, mode };
  // Nothing is built first: straight after a take-back, a card that could go up has to stay.
  const first = asDealt(start);
  const play = new Playthrough([`auto:${mode}`], [first, { ...first, cursor: 1, mode }], 1);
  return new SavedGame(SavedGame.begin(start, 0).state, play);
}

/**
 * What may be shown of a view. Of a move that would show a hidden card, that is the move alone.
 * @param {View} view
 * @param {View | null} before As it was shown.
 * @param {boolean} isStockSeen If so, the stock's cards are the real ones.
 * @returns {View}
 */
export function withoutMadeUpCards(view, before, isStockSeen) {
  const [move] = view.played;
  if (!before || !move || blanks(view, isStockSeen) === blanks(before, isStockSeen))
    return { ...view, upcoming: [] };
  const transfer = parseMove(move);
  const piles = transfer ? carry(before.piles, transfer) : before.piles;
  return { ...view, state: "playing", piles, played: [move], legal: [], upcoming: [] };
}

/** @type {(view: View, isStockSeen: boolean) => number} */
function blanks({ piles }, isStockSeen) {
  const madeUp = piles.filter(({ id }) => !(isStockSeen && id === STOCK));
  return madeUp.flatMap(({ cards }) => cards).filter((card) => card === null).length;
}

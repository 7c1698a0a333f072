// What to show while the server has yet to answer: the last view with the queued intents on top.

import { STOCK, WASTE, cardsOf, carry, holds, parseMove, targetsOf } from "../../lib/moves.js";

/** @import { Grip } from "../../lib/moves.js" */
/** @import { PileView, View } from "../../lib/protocol.js" */
/** @import { Gesture, Intent } from "../types.js" */

/**
 * @typedef {object} Prediction
 * @property {PileView[]} piles
 * @property {Grip[]} waiting Cards that were tapped, but whose move is not known yet.
 */

/**
 * A wrong guess costs nothing: the next view replaces it, and the cards fly to where they belong.
 * @param {View} view
 * @param {Intent[]} queue
 * @returns {Prediction}
 */
export function predict(view, queue) {
  let piles = view.piles;
  const upcoming = [...view.upcoming];
  const inPass = cardsOf(piles, STOCK).length + cardsOf(piles, WASTE).length;
  /** @type {Grip[]} */
  const waiting = [];

  for (const intent of queue) {
    if (intent.action === "move") {
      const transfer = parseMove(intent.move);
      if (transfer) {
        piles = carry(piles, transfer);
        continue;
      }
      const faces = upcoming.shift();
      // Once a card has left the waste, the next pass is not the one that the server foresaw.
      if (faces?.length === 0 && cardsOf(piles, WASTE).length < inPass) upcoming.length = 0;
      piles = turnStock(piles, faces);
    } else if (intent.action === "tap" || intent.action === "drop") {
      if (!holds(piles, intent.grip)) continue;
      const target = likelyTarget(view, piles, intent);
      if (target) piles = carry(piles, { ...intent.grip, target });
      else waiting.push(intent.grip);
    } else if (intent.action !== "mode") {
      break; // Only the server knows where an undo or a new deal leads.
    }
  }
  return { piles, waiting };
}

/**
 * @param {PileView[]} piles
 * @param {string[] | undefined} faces None if the waste is turned over.
 */
function turnStock(piles, faces) {
  if (!faces) return piles;
  if (faces.length === 0) {
    const backs = cardsOf(piles, WASTE).map(() => null);
    return carry(piles, { source: WASTE, target: STOCK, count: backs.length }, backs);
  }
  return carry(piles, { source: STOCK, target: WASTE, count: faces.length }, faces);
}

/**
 * A move that was legal in the last view probably still is, if its piles have not changed.
 * @param {View} view
 * @param {PileView[]} piles
 * @param {Gesture} gesture
 */
function likelyTarget(view, piles, gesture) {
  const unchanged = (/** @type {string} */ id) => cardsOf(piles, id) === cardsOf(view.piles, id);
  const known = holds(view.piles, gesture.grip) ? targetsOf(view, gesture.grip) : [];
  if (gesture.action === "tap") return known.find(unchanged);
  return gesture.targets.find((pile) => known.includes(pile)) ?? gesture.targets[0];
}

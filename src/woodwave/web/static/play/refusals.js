// Why cards will not move, in the player's words.

import { cardName, top } from "../rules/cards.js";
import { Move, USE_STOCK } from "../rules/moves.js";
import { buildingObjection, legalMoves, liftObjection, objection } from "../rules/objections.js";
import { STOCK } from "../rules/piles.js";
import { say } from "../rules/sentences.js";

/**
 * @import { RefusalView } from "../lib/protocol.js"
 * @import { LiftObjection } from "../rules/objections.js"
 * @import { Pile } from "../rules/piles.js"
 * @import { Moment } from "./moment.js"
 */

/**
 * Why no card can come down, in a game that allows take-backs in its other modes.
 * @type {(moment: Moment) => RefusalView | null}
 */
export function takeBackRefusal({ position, mode }) {
  const { columns, foundations } = position.game.description;
  // A card that it could lie on would follow it on its foundation, and no gap takes it.
  const hasNoPlace = columns.build === foundations.build && ["waste", "none"].includes(columns.gap);
  if (!position.game.takeBacks || !hasNoPlace || mode !== "always") return null;
  return { reason: say("no_take_back_in_always"), offer: "safe" };
}

/**
 * Why the cards cannot go to the target or, without one, anywhere. Null if they can.
 * @type {(moment: Moment, source: Pile, count: number, target: Pile | null) => RefusalView | null}
 */
export function refusal(moment, source, count, target) {
  const { position } = moment;
  const { game } = position;
  const blocked = game.foundations.includes(source) && takeBackRefusal(moment);
  if (blocked) return blocked;
  let reason;
  if (target) {
    reason = objection(position, new Move(source, target, count));
  } else if (source === STOCK || !(source in game.index) || position.won) {
    reason = objection(position, source === STOCK ? USE_STOCK : new Move(source, source));
  } else {
    reason = liftObjection(position, source, count) ?? nowhereToGo(position, source, count);
  }
  return reason ? { reason, offer: null } : null;
}

/** @type {LiftObjection} */
function nowhereToGo(position, source, count) {
  const { game } = position;
  if (legalMoves(position).some((move) => move.source === source && move.count === count)) return null;
  // Where the card follows a column's top card and is refused all the same, that rule is the news.
  for (const column of game.columns) {
    const move = new Move(source, column, count);
    if (column !== source && position.count(column) && !buildingObjection(position, move)) {
      return objection(position, move);
    }
  }
  return say("nowhere_to_go", { card: cardName(top(position.at(source), count)) });
}

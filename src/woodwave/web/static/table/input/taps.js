// What a tap means: the card's best move, and on further taps the piles it has not been to.

import { isFoundation, moveTo, targetsOf } from "../../lib/moves.js";

/** @import { Grip } from "../../lib/moves.js" */
/** @import { View } from "../../lib/protocol.js" */
/** @import { Command } from "../types.js" */

/**
 * @typedef {object} Tour A card's travels under consecutive taps.
 * @property {Grip} origin Where the first tap found it.
 * @property {string[]} choices The piles that accepted it there.
 * @property {number} distance How many moves it is from there.
 * @property {string[]} visited Every pile it has lain on, the present one last.
 * @property {number} revision The view that the last tap led to. Any other command ends the tour.
 */

/**
 * @param {View} view
 * @param {Grip} grip
 * @param {Tour | null} tour
 * @returns {{commands: Command[], tour: Tour} | null} Null if the card has nowhere to go.
 */
export function planTap(view, grip, tour) {
  const choices = targetsOf(view, grip).filter((pile) => !isSamePlace(pile, grip.source));

  if (tour && continues(tour, view, grip)) {
    const isNew = (/** @type {string} */ pile) => !tour.visited.some((other) => isSamePlace(pile, other));
    const onward = choices.find(isNew);
    if (onward) return step(view, tour, grip, onward, 0);
    // Some piles take the card only from where it began: an empty column from the waste, say.
    const missed = tour.choices.find(isNew);
    if (missed) return step(view, tour, tour.origin, missed, tour.distance);
  }

  const [best] = choices;
  const start = { origin: grip, choices, distance: 0, visited: [grip.source] };
  return best ? step(view, start, grip, best, 0) : null;
}

/**
 * One foundation is as good as another, so no tap goes from one to the next.
 * @param {string} pile
 * @param {string} other
 */
function isSamePlace(pile, other) {
  return pile === other || (isFoundation(pile) && isFoundation(other));
}

/**
 * @param {Tour} tour
 * @param {View} view
 * @param {Grip} grip
 */
function continues({ origin, visited, revision }, view, grip) {
  const sameCards = grip.card === origin.card && grip.count === origin.count;
  return sameCards && grip.source === visited.at(-1) && view.revision === revision;
}

/**
 * @param {View} view
 * @param {Omit<Tour, "revision">} tour
 * @param {Grip} grip
 * @param {string} target
 * @param {number} undos How many moves to take back first.
 */
function step(view, tour, grip, target, undos) {
  /** @type {Command[]} */
  const commands = [...Array(undos).fill({ action: "undo" }), moveTo(grip, target)];
  return {
    commands,
    tour: {
      ...tour,
      distance: tour.distance - undos + 1,
      visited: [...tour.visited, target],
      revision: view.revision + commands.length,
    },
  };
}

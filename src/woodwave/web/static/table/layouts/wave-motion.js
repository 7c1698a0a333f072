// Wave Motion: eight reserves of up to seven cards, and eight build piles.

import { CARD_HEIGHT } from "../deck.js";
import { row } from "../geometry.js";

/** @import { Layout, Plan, Spacing } from "../types.js" */

const EIGHT = [1, 2, 3, 4, 5, 6, 7, 8];
const TOP = 0.08;
/** Between the reserves and the build piles. */
const AISLE = 0.3;

/**
 * The reserves above the build piles.
 * @param {Spacing} spacing
 * @returns {Plan}
 */
function stacked({ down, pitch }) {
  const second = TOP + CARD_HEIGHT + 6 * down + AISLE;
  return {
    width: 7 * pitch + 1,
    height: second + CARD_HEIGHT + 8 * down,
    places: {
      ...row("r", EIGHT, pitch, { x: 0, y: TOP, fan: "down" }),
      ...row("t", EIGHT, pitch, { x: 0, y: second, fan: "down" }),
    },
  };
}

/**
 * The reserves in two rows of four, beside build piles that have the whole height.
 * @param {Spacing} spacing
 * @returns {Plan}
 */
function sideBySide({ down, pitch }) {
  const second = TOP + CARD_HEIGHT + 6 * down + AISLE / 2;
  const left = 4 * pitch + AISLE;
  return {
    width: left + 7 * pitch + 1,
    height: second + CARD_HEIGHT + 5 * down,
    places: {
      ...row("r", EIGHT.slice(0, 4), pitch, { x: 0, y: TOP, fan: "down" }),
      ...row("r", EIGHT.slice(4), pitch, { x: 0, y: second, fan: "down" }),
      ...row("t", EIGHT, pitch, { x: left, y: TOP, fan: "down" }),
    },
  };
}

/** @type {Layout} */
export const layout = [stacked, sideBySide];

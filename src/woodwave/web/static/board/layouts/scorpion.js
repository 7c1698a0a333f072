// Scorpion: seven columns that grow very long, and a stock of three.

import { CARD_HEIGHT, row, upTo } from "../geometry.js";
import { STOCK } from "./shared/places.js";

/** @import { Layout, Plan, Spacing } from "../types.js" */

const SEVEN = upTo(7);
/** Between the stock and the columns. */
const AISLE = 0.25;
/** The least height of a column. */
const COLUMN = 6.4;
/** Above the columns. */
const MARGIN = 0.08;

/**
 * The stock beside columns that have the whole height.
 * @param {Spacing} spacing
 * @returns {Plan}
 */
function wide({ right, caption, pitch }) {
  const left = pitch + right + AISLE;
  return {
    width: left + 6 * pitch + 1,
    height: MARGIN + COLUMN,
    places: {
      s: { ...STOCK, x: 0, y: caption, fan: "right", reach: 1 + right },
      ...row("t", SEVEN, pitch, { x: left, y: MARGIN, fan: "down" }),
    },
  };
}

/**
 * The stock above the columns that it is dealt to.
 * @param {Spacing} spacing
 * @returns {Plan}
 */
function upright({ right, caption, pitch }) {
  const second = caption + CARD_HEIGHT + AISLE;
  return {
    width: 6 * pitch + 1,
    height: second + COLUMN,
    places: {
      s: { ...STOCK, x: 0, y: caption, fan: "right", reach: 1 + right },
      ...row("t", SEVEN, pitch, { x: 0, y: second, fan: "down" }),
    },
  };
}

/** @type {Layout} */
export const layout = [wide, upright];

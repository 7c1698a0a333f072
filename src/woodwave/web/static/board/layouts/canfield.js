// Canfield: four foundations, four columns, a hidden reserve, and a waste that shows three cards.

import { CARD_HEIGHT, row, upTo } from "../geometry.js";
import { FOUNDATION, RESERVE, STOCK, WASTE } from "./shared/places.js";

/** @import { Layout, Place, Plan, Spacing } from "../types.js" */

const FOUR = upTo(4);
/** Between groups of piles. */
const AISLE = 0.3;

/** @satisfies {Partial<Place>} */
const REDEALT_STOCK = { ...STOCK, mark: "redeal" };
/** @satisfies {Partial<Place>} */
const FANNED_WASTE = { ...WASTE, fanned: 3 };

/**
 * Foundations over the columns; stock, waste and reserve to their left.
 * @param {Spacing} spacing
 * @returns {Plan}
 */
function wide({ down, right, caption, pitch }) {
  const left = 2 * pitch + 2 * right + 2 * AISLE;
  const second = 2 * caption + CARD_HEIGHT + 0.08;
  return {
    width: left + 3 * pitch + 1,
    height: second + CARD_HEIGHT + 9.5 * down,
    places: {
      s: { ...REDEALT_STOCK, x: 0, y: caption },
      w: { ...FANNED_WASTE, x: pitch, y: caption, fan: "right" },
      r1: { ...RESERVE, x: pitch, y: second, fan: "down" },
      ...row("f", FOUR, pitch, { ...FOUNDATION, x: left, y: caption }),
      ...row("t", FOUR, pitch, { x: left, y: second, fan: "down" }),
    },
  };
}

/**
 * Reserve, waste and stock down the right edge, with the stock under the thumb.
 * @param {Spacing} spacing
 * @returns {Plan}
 */
function upright({ down, caption, pitch }) {
  const edge = 4 * pitch + AISLE;
  const second = 2 * caption + CARD_HEIGHT;
  return {
    width: edge + 1.06,
    height: 7.8,
    places: {
      ...row("f", FOUR, pitch, { ...FOUNDATION, x: 0, y: caption }),
      ...row("t", FOUR, pitch, { x: 0, y: second, fan: "down" }),
      r1: { ...RESERVE, x: edge, y: caption },
      w: { ...FANNED_WASTE, x: edge, y: second, fan: "down" },
      s: { ...REDEALT_STOCK, x: edge, y: second + CARD_HEIGHT + 2 * down + caption + 0.08 },
    },
  };
}

/**
 * Everything side by side, so that the columns have the whole height.
 * @param {Spacing} spacing
 * @returns {Plan}
 */
function sideways({ right, caption, pitch }) {
  const tier = caption + CARD_HEIGHT + 0.08;
  const left = 2 * pitch + AISLE;
  const beyond = left + 4 * pitch + AISLE;
  const edge = beyond + 2 * right;
  return {
    width: edge + 1.06,
    height: 6.4,
    places: {
      ...row("f", [1, 2], pitch, { ...FOUNDATION, x: 0, y: caption }),
      ...row("f", [3, 4], pitch, { ...FOUNDATION, x: 0, y: caption + tier }),
      ...row("t", FOUR, pitch, { x: left, y: caption, fan: "down" }),
      r1: { ...RESERVE, x: beyond, y: caption },
      w: { ...FANNED_WASTE, x: beyond, y: caption + tier, fan: "right" },
      s: { ...REDEALT_STOCK, x: beyond, y: caption + 2 * tier },
    },
  };
}

/** @type {Layout} */
export const layout = [wide, upright, sideways];

// Wood: eight foundations, eight columns, and a reserve of ten that is always fully readable.

import { CARD_HEIGHT } from "../deck.js";
import { row } from "../geometry.js";

/** @import { Layout, Place, Plan, Spacing } from "../types.js" */

const EIGHT = [1, 2, 3, 4, 5, 6, 7, 8];
/** Between groups of piles. */
const AISLE = 0.2;

/** @satisfies {Partial<Place>} */
const FOUNDATION = { caption: "needs" };
/** @satisfies {Partial<Place>} */
const STOCK = { caption: "count", label: "Stock" };
/** @satisfies {Partial<Place>} */
const WASTE = { caption: "count", label: "Waste" };
/** @satisfies {Partial<Place>} */
const RESERVE = { caption: "count", label: "Reserve" };

/**
 * Foundations over the columns; stock, waste and reserve to their left.
 * @param {Spacing} spacing
 * @returns {Plan}
 */
function wide({ down, caption, pitch }) {
  const left = 2 * pitch + AISLE;
  const second = 2 * caption + CARD_HEIGHT + 0.08;
  return {
    width: left + 7 * pitch + 1,
    height: second + CARD_HEIGHT + 10.5 * down,
    places: {
      s: { ...STOCK, x: 0, y: caption },
      w: { ...WASTE, x: pitch, y: caption },
      r1: { ...RESERVE, x: pitch / 2, y: second, fan: "down" },
      ...row("f", EIGHT, pitch, { ...FOUNDATION, x: left, y: caption }),
      ...row("t", EIGHT, pitch, { x: left, y: second, fan: "down" }),
    },
  };
}

/**
 * Three rows, with the stock under the right thumb.
 * @param {Spacing} spacing
 * @returns {Plan}
 */
function upright({ down, caption, pitch }) {
  const second = 2 * caption + CARD_HEIGHT + 0.15;
  const third = second + CARD_HEIGHT + 0.3;
  return {
    width: 7 * pitch + 1,
    height: third + CARD_HEIGHT + 9 * down,
    places: {
      ...row("f", EIGHT, pitch, { ...FOUNDATION, x: 0, y: caption }),
      r1: { ...RESERVE, x: 0, y: second, fan: "right", reach: 5.6 },
      w: { ...WASTE, x: 5.7 * pitch, y: second },
      s: { ...STOCK, x: 7 * pitch, y: second },
      ...row("t", EIGHT, pitch, { x: 0, y: third, fan: "down" }),
    },
  };
}

/**
 * Everything side by side, so that the columns have the whole height.
 * @param {Spacing} spacing
 * @returns {Plan}
 */
function sideways({ caption, pitch }) {
  const margin = 0.2; // For captions that are wider than their piles.
  const tier = caption + CARD_HEIGHT;
  const foundations = margin + pitch + AISLE;
  const columns = foundations + 2 * pitch + AISLE;
  const right = columns + 8 * pitch + AISLE;
  const pairs = [0, 1, 2, 3].map((i) =>
    row("f", [2 * i + 1, 2 * i + 2], pitch, { ...FOUNDATION, x: foundations, y: caption + i * tier }),
  );
  return {
    width: right + 1 + margin / 2,
    height: 4 * tier,
    places: {
      r1: { ...RESERVE, x: margin, y: caption, fan: "down" },
      ...Object.assign({}, ...pairs),
      ...row("t", EIGHT, pitch, { x: columns, y: caption, fan: "down" }),
      w: { ...WASTE, x: right, y: caption + tier },
      s: { ...STOCK, x: right, y: caption + 2 * tier + 0.1 },
    },
  };
}

/** @type {Layout} */
export const layout = [wide, upright, sideways];

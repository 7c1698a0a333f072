// FreeCell: four cells, four foundations and eight columns.

import { CARD_HEIGHT, row, upTo } from "../geometry.js";

/** @import { Layout, Place, Plan, Spacing } from "../types.js" */

const FOUR = upTo(4);
const EIGHT = upTo(8);
/** Between groups of piles. */
const AISLE = 0.3;
/** Above a row of piles. */
const MARGIN = 0.08;

/** @satisfies {Partial<Place>} */
const CELL = { mark: "free" };

/**
 * Cells and foundations over the columns.
 * @param {number} aisle Between the cells and the foundations.
 * @param {Spacing} spacing
 * @returns {Plan}
 */
function stacked(aisle, { down, pitch }) {
  const second = MARGIN + CARD_HEIGHT + AISLE;
  return {
    width: aisle + 7 * pitch + 1,
    height: second + CARD_HEIGHT + 11 * down,
    places: {
      ...row("c", FOUR, pitch, { ...CELL, x: 0, y: MARGIN }),
      ...row("f", FOUR, pitch, { x: aisle + 4 * pitch, y: MARGIN }),
      ...row("t", EIGHT, pitch, { x: aisle / 2, y: second, fan: "down" }),
    },
  };
}

/**
 * Cells down one side and foundations down the other, so that the columns have the whole height.
 * @param {Spacing} spacing
 * @returns {Plan}
 */
function flanked({ pitch }) {
  const left = pitch + AISLE;
  const right = left + 8 * pitch + AISLE;
  const sides = FOUR.map((number, i) => {
    const y = MARGIN + i * (CARD_HEIGHT + 2 * MARGIN);
    return { [`c${number}`]: { ...CELL, x: 0, y }, [`f${number}`]: { x: right, y } };
  });
  return {
    width: right + 1,
    height: 6.6,
    places: Object.assign(row("t", EIGHT, pitch, { x: left, y: MARGIN, fan: "down" }), ...sides),
  };
}

/** @type {Layout} */
export const layout = [(spacing) => stacked(2 * AISLE, spacing), (spacing) => stacked(0, spacing), flanked];

// Plans for eight reserves and eight build piles.

import { CARD_HEIGHT, row, upTo } from "../../geometry.js";

/** @import { Layout, Place, Plan, Spacing } from "../../types.js" */

const EIGHT = upTo(8);
const DEALT_DEPTH = 7;
/** Between the reserves and the build piles. */
const AISLE = 0.3;
/** Between a row of reserves and whatever lies below it. */
const GAP = 0.16;

/** @satisfies {Partial<Place>} */
const RESERVES = { caption: "count", label: "Reserves", group: "r", fan: "down" };
/** @satisfies {Partial<Place>} */
const BUILD_PILES = { caption: "label", label: "Build piles", group: "t", fan: "down" };

/**
 * The reserves above the build piles.
 * @param {number} depth
 * @param {Spacing} spacing
 * @returns {Plan}
 */
function stacked(depth, { down, caption, pitch }) {
  const reach = CARD_HEIGHT + (depth - 1) * down;
  const second = 2 * caption + reach + GAP / 2;
  return {
    width: 7 * pitch + 1,
    height: second + CARD_HEIGHT + 7 * down,
    places: {
      ...row("r", EIGHT, pitch, { x: 0, y: caption, fan: "down", reach }),
      ...row("t", EIGHT, pitch, { x: 0, y: second, fan: "down" }),
      r1: { ...RESERVES, x: 0, y: caption, reach },
      t1: { ...BUILD_PILES, x: 0, y: second },
    },
  };
}

/**
 * The reserves in two rows of four, beside build piles that have the whole height.
 * @param {number} depth
 * @param {Spacing} spacing
 * @returns {Plan}
 */
function sideBySide(depth, { down, caption, pitch }) {
  const reach = CARD_HEIGHT + (depth - 1) * down;
  const second = caption + reach + GAP;
  const left = 4 * pitch + AISLE;
  return {
    width: left + 7 * pitch + 1,
    height: second + CARD_HEIGHT + 5 * down + GAP,
    places: {
      ...row("r", EIGHT.slice(0, 4), pitch, { x: 0, y: caption, fan: "down", reach }),
      ...row("r", EIGHT.slice(4), pitch, { x: 0, y: second, fan: "down" }),
      ...row("t", EIGHT, pitch, { x: left, y: caption, fan: "down" }),
      r1: { ...RESERVES, x: 0, y: caption, reach },
      t1: { ...BUILD_PILES, x: left, y: caption },
    },
  };
}

/**
 * @param {number} depth How many cards a reserve shows before it tightens, where there is room.
 * @returns {Layout}
 */
export function waveLayout(depth) {
  return [
    (spacing) => stacked(depth, spacing),
    (spacing) => sideBySide(depth, spacing),
    (spacing) => sideBySide(DEALT_DEPTH, spacing),
  ];
}

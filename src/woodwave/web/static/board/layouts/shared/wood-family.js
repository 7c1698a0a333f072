// Plans for eight foundations, a row of columns, and a reserve of ten that is always fully readable.

import { CARD_HEIGHT, row, upTo } from "../../geometry.js";
import { FOUNDATION, RESERVE, STOCK, WASTE } from "./places.js";

/** @import { Layout, Place, Plan, Spacing } from "../../types.js" */

const EIGHT = upTo(8);
/** Between groups of piles. */
const AISLE = 0.2;
/** How many times wider than high "Waste 85" is, with a space beside it. */
const CAPTION_SHAPE = 3.6;
/** The same for "Reserve 10". */
const RESERVE_SHAPE = 4;
/** The most card widths that fit across a small phone and can still be read. */
const WIDEST_UPRIGHT = 9.3;

/**
 * The stock turns only once, so what lies buried in the waste decides the game.
 * @satisfies {Partial<Place>}
 */
const READABLE_WASTE = { ...WASTE, readable: true };

/**
 * Foundations over the columns; stock, waste and reserve to their left.
 * @param {number} columns
 * @param {Spacing} spacing
 * @returns {Plan}
 */
function wide(columns, { down, caption, pitch }) {
  // The lettering has a least size, so over small cards a caption is wider than its pile.
  const room = Math.max(pitch, CAPTION_SHAPE * caption);
  const stock = (room - pitch) / 2;
  const left = 2 * room + (room > pitch ? 0 : AISLE);
  const indent = ((columns - 8) * pitch) / 2;
  // The waste's caption is a button, which needs the height of a finger.
  const first = caption + stock;
  const second = first + caption + CARD_HEIGHT + 0.08;
  return {
    width: left + (columns - 1) * pitch + 1,
    height: second + CARD_HEIGHT + 10.5 * down,
    places: {
      s: { ...STOCK, x: stock, y: first },
      w: { ...READABLE_WASTE, x: stock + room, y: first },
      r1: { ...RESERVE, x: stock + room / 2, y: second, fan: "down" },
      ...row("f", EIGHT, pitch, { ...FOUNDATION, x: left + indent, y: first }),
      ...row("t", upTo(columns), pitch, { x: left, y: second, fan: "down" }),
    },
  };
}

/**
 * Three rows, with the stock under the right thumb.
 * @param {number} columns
 * @param {Spacing} spacing
 * @returns {Plan}
 */
function upright(columns, { down, caption, pitch }) {
  const last = Math.min((columns - 1) * pitch, WIDEST_UPRIGHT - 1);
  // The room for a caption, which on the narrowest phone is a sixth of the table and wider than a card.
  const room = (last + 1) / 6;
  const stock = last - (room - 1) / 2;
  const second = 2 * caption + CARD_HEIGHT + 0.15;
  const third = second + CARD_HEIGHT + 0.3;
  return {
    width: last + 1,
    height: third + CARD_HEIGHT + 9 * down,
    places: {
      ...row("f", EIGHT, last / 7, { ...FOUNDATION, x: 0, y: caption }),
      r1: { ...RESERVE, x: 0, y: second, fan: "right", reach: 5.6 },
      w: { ...READABLE_WASTE, x: stock - room, y: second },
      s: { ...STOCK, x: stock, y: second },
      ...row("t", upTo(columns), last / (columns - 1), { x: 0, y: third, fan: "down" }),
    },
  };
}

/**
 * Everything side by side, so that the columns have the whole height.
 * @param {number} columns
 * @param {Spacing} spacing
 * @returns {Plan}
 */
function sideways(columns, { caption, pitch }) {
  // "Reserve 10" is wider than its pile, and must keep clear of the first foundation's caption.
  const room = Math.max(pitch + AISLE, RESERVE_SHAPE * caption);
  const margin = (room - pitch) / 2;
  const tier = caption + CARD_HEIGHT;
  const foundations = margin + room;
  const left = foundations + 2 * pitch + AISLE;
  const right = left + columns * pitch + AISLE;
  const pairs = [0, 1, 2, 3].map((i) =>
    row("f", [2 * i + 1, 2 * i + 2], pitch, { ...FOUNDATION, x: foundations, y: caption + i * tier }),
  );
  return {
    width: right + 1 + margin / 2,
    height: 4 * tier,
    places: {
      r1: { ...RESERVE, x: margin, y: caption, fan: "down" },
      ...Object.assign({}, ...pairs),
      ...row("t", upTo(columns), pitch, { x: left, y: caption, fan: "down" }),
      w: { ...READABLE_WASTE, x: right, y: caption + tier },
      s: { ...STOCK, x: right, y: caption + 2 * tier + 0.1 },
    },
  };
}

/**
 * @param {number} columns
 * @returns {Layout}
 */
export function woodLayout(columns) {
  return [wide, upright, sideways].map((plan) => (spacing) => plan(columns, spacing));
}

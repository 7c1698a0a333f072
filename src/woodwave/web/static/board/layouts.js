// The ways in which a game's piles can lie on the table. They follow from its description.

import { STOCK, WASTE } from "../rules/piles.js";
import { above, beside, fitsIn, hasPiles, moved, spreadOver, wrapped } from "./blocks.js";
import { Parts } from "./parts.js";

/** @import { Game } from "../rules/game.js" */
/** @import { Layout, Plan, Spacing } from "./types.js" */

/** Between groups of piles. */
const AISLE = 0.25;
/** Between rows of piles. */
const ROW_GAP = 0.08;
/** The least length of a column that has the table's whole height. */
const WHOLE_COLUMN = 6.2;
const SHORTEST_COLUMN = 4.55;
// How many cards show before a column tightens: as a rule, and where it shares the height with other fans.
const CARDS_IN_A_COLUMN = 10;
const CARDS_IN_A_LOWER_ROW = 8;
/** And where the stock is dealt onto it again and again. */
const CARDS_UNDER_DEALS = 14;
/** For how many more cards a reserve that is built on has room, where it can. */
const GROWTH = 2;
/** The waste's caption can be a button, which needs the height of a finger. In pixels. */
const FINGER = 22;
/** More columns than this lie closer together, unless there is width to spare. */
const MOST_AT_EASE = 8;
const CLOSER = 0.03;
/** More columns than this may lie in two rows. */
const MOST_IN_ONE_ROW = 10;
/** With no more columns than this, a phone held upright has room beside them. */
const FEW_COLUMNS = 5;

/**
 * The most familiar plan comes first.
 * @param {Game} game
 * @returns {Layout}
 */
export function layoutOf(game) {
  const columns = game.columns.length;
  return plansOf(game)
    .filter((plan) => plan !== false)
    .map((plan) => (usual) => {
      const spacing = { ...usual, pitch: usual.pitch - (columns > MOST_AT_EASE ? CLOSER : 0) };
      return trimmed(plan(new Parts(game, spacing)), spacing);
    });
}

/**
 * @param {Game} game
 * @returns {(((parts: Parts) => Plan) | false)[]}
 */
function plansOf(game) {
  const columns = game.columns.length;
  if (isClassic(game)) {
    return game.takesSuits ? [suitsBeside, classic] : [classic, classicSideways];
  }
  const hasShelf = game.hasFoundations || game.cells.length > 0;
  return [
    (game.reserves.length === 1 || !hasShelf) && handBeside,
    oneShelf,
    (parts) => upright(parts, 1),
    columns > MOST_IN_ONE_ROW && ((parts) => upright(parts, 2)),
    columns <= FEW_COLUMNS && handDownTheEdge,
    (parts) => sideways(parts, 2, GROWTH),
    (parts) => sideways(parts, 4, 0),
  ];
}

/**
 * Whether each of the other piles can lie over a column, with a free place before the foundations.
 * @param {Game} game
 */
function isClassic({ index, columns, foundations, cells, reserves, description }) {
  const hand = WASTE in index ? 2 : STOCK in index ? 1 : 0;
  const fits = columns.length > hand + foundations.length && columns.length <= MOST_IN_ONE_ROW;
  // A waste that is looked through needs room for its button.
  const isPlain = !cells.length && !reserves.length && (description.stock.redeal || !(WASTE in index));
  return foundations.length > 0 && fits && isPlain;
}

/**
 * Stock and waste over the first columns, and the foundations over the last.
 * @param {Parts} parts
 */
function classic(parts) {
  const hand = parts.handOverColumns();
  const foundations = moved(parts.foundations(), hand.width, 0);
  const shelf = { ...foundations, places: { ...hand.places, ...foundations.places } };
  return above([shelf, fieldOf(parts)], shelfGap(parts));
}

/**
 * The same from left to right, so that the columns have the whole height.
 * @param {Parts} parts
 */
function classicSideways(parts) {
  const hand = above([parts.stock("down"), parts.waste("down")], ROW_GAP);
  return beside([hand, parts.columns(1, WHOLE_COLUMN), parts.foundations(2)], AISLE);
}

/**
 * The stock and the finished suits down the left edge, so that the columns have the whole height.
 * @param {Parts} parts
 */
function suitsBeside(parts) {
  const hand = above([parts.stock("down"), parts.waste("down"), parts.suits()], ROW_GAP);
  return beside([hand, parts.columns(1, parts.fanLength("down", CARDS_UNDER_DEALS))], AISLE);
}

/**
 * Cells and foundations over the columns; stock, waste and reserve to their left.
 * @param {Parts} parts
 */
function handBeside(parts) {
  const hand = above([beside([parts.stock(), parts.waste("right")]), parts.reserve("down")], ROW_GAP);
  const shelf = beside([parts.cells(), parts.foundations()], AISLE);
  const field =
    hasPiles(shelf) || parts.game.reserves.length > 1 ? fieldOf(parts) : parts.columns(1, WHOLE_COLUMN);
  return withinReach(parts, beside([hand, above([shelf, field], ROW_GAP)], AISLE));
}

/**
 * All the other piles in one row over the columns.
 * @param {Parts} parts
 */
function oneShelf(parts) {
  const hand = beside([parts.stock(), parts.waste("right")]);
  const groups = [
    hand,
    parts.reserve(parts.reservesAreFanned ? "right" : null),
    parts.cells(),
    parts.foundations(),
  ];
  const field = fieldOf(parts);
  const width = Math.max(field.width, beside(groups, 2 * AISLE).width);
  const shelf = spreadOver(groups, width);
  return withinReach(
    parts,
    above([{ ...shelf, width: hasPiles(hand) ? width : shelf.width }, field], shelfGap(parts)),
  );
}

/**
 * Rows no wider than the columns, with the stock under the right thumb.
 * @param {Parts} parts
 * @param {number} rows Of columns.
 */
function upright(parts, rows) {
  const field = fieldOf(parts, rows);
  const [cells, foundations] = [parts.cells(), parts.foundations()];
  const width = Math.max(field.width, cells.width, foundations.width);
  const hand = beside([parts.waste("right"), parts.stock()]);
  const longest = Math.max(width - hand.width - AISLE, width / 2);
  const reserve = parts.reserve(parts.reservesAreFanned ? "right" : null, longest);
  // Cells are in constant use, so in a row of their own they lie nearer to the columns.
  const first = fitsIn([cells, foundations], width) ? [cells, foundations] : [foundations, cells];
  const shelves = above(wrapped([...first, reserve, hand], width), 2 * ROW_GAP);
  return above([shelves, field], shelfGap(parts));
}

/**
 * Reserve, waste and stock down the right edge, with the stock under the thumb.
 * @param {Parts} parts
 */
function handDownTheEdge(parts) {
  const reserve = parts.reserve(parts.reservesAreFanned ? "down" : null);
  const hand = above([reserve, parts.waste("down"), parts.stock()], ROW_GAP);
  return beside([above([parts.foundations(), parts.cells(), fieldOf(parts)], ROW_GAP), hand], AISLE);
}

/**
 * Everything side by side, so that the columns have the whole height.
 * @param {Parts} parts
 * @param {number} rows Of cells and foundations.
 * @param {number} growth Of the reserves.
 */
function sideways(parts, rows, growth) {
  const { reservesAreFanned } = parts;
  const hand = above(
    [...(reservesAreFanned ? [] : [parts.reserve(null)]), parts.waste("down"), parts.stock()],
    ROW_GAP,
  );
  const foundations = parts.foundations(rows);
  const left = [
    ...(reservesAreFanned ? [parts.reserve("down")] : []),
    ...(hasPiles(hand) ? [foundations] : []),
    parts.cells(rows),
    parts.reserves(reservesAreFanned ? 2 : rows, growth),
    parts.columns(1, WHOLE_COLUMN),
  ];
  // A short hand lies halfway down, under the thumb.
  const spare = "r1" in hand.places ? 0 : Math.max(0, beside(left).height - hand.height);
  return beside([...left, hasPiles(hand) ? moved(hand, 0, spare / 2) : foundations], AISLE);
}

/**
 * The columns, under the reserves if there are several.
 * @param {Parts} parts
 */
function fieldOf(parts, rows = 1) {
  const reserves = parts.reserves(1, GROWTH);
  // Where any card moves with all that covers it, columns grow very long.
  const least = parts.game.description.columns.lift === "any" ? WHOLE_COLUMN : SHORTEST_COLUMN;
  const cards = parts.game.countsDeals ? CARDS_UNDER_DEALS : CARDS_IN_A_COLUMN;
  const length =
    hasPiles(reserves) || rows > 1
      ? parts.fanLength("down", CARDS_IN_A_LOWER_ROW)
      : Math.max(least, parts.fanLength("down", cards));
  return above([reserves, parts.columns(rows, length)], ROW_GAP);
}

/**
 * With no captions to part them, a shelf needs more felt between it and the columns.
 * @param {Parts} parts
 */
function shelfGap({ head }) {
  return Math.max(0, AISLE + ROW_GAP - head);
}

/**
 * With room for the button over a waste that lies in the top row.
 * @type {(parts: Parts, plan: Plan) => Plan}
 */
function withinReach({ head, spacing }, plan) {
  return plan.places.w?.readable ? moved(plan, 0, Math.max(0, FINGER * spacing.pixel - head)) : plan;
}

/**
 * Without the felt that the outermost piles keep beside them.
 * @type {(plan: Plan, spacing: Spacing) => Plan}
 */
function trimmed(plan, { pitch }) {
  return { ...moved(plan, (1 - pitch) / 2, 0), width: plan.width + 1 - pitch };
}

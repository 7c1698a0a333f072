// Where each card of a pile lies.

/** @import { PileView } from "../lib/protocol.js" */
/** @import { Geometry, Site } from "./geometry.js" */
/** @import { Spot } from "./types.js" */
/** @typedef {Spot & {cramped: boolean}} Seat A cramped card is covered too far to be read. */

// Shares of a site's peek.
const FACE_DOWN = 0.35;
const TIGHT_RUN = 0.4;
const LEGIBLE = 0.8;

/** The thickness of a card in a squared pile, in card widths. */
const THICKNESS = 0.0006;
/** A spread column lies over the other piles. */
const SPREAD_Z = 200;

/**
 * @param {PileView} pile
 * @param {Site} site
 * @param {Geometry} geometry
 * @returns {Seat[]}
 */
export function fan(pile, site, { card }) {
  if (!site.fan) {
    return pile.cards.map((_, i) => {
      const rise = i * THICKNESS * card.width;
      return { x: site.x, y: site.y - Math.round(rise), z: i + 1, cramped: false };
    });
  }
  const down = site.fan === "down";
  const beneath = squaredCount(pile.cards.length, site) - 1;
  const fanned = { ...pile, cards: pile.cards.slice(beneath) };
  const gaps = gapsOf(fanned, site.peek, site.reach - (down ? card.height : card.width));
  return pile.cards.map((code, i) => {
    const offset = Math.floor(sum(gaps.slice(0, Math.max(0, i - beneath))));
    return {
      x: site.x + (down ? 0 : offset),
      y: site.y + (down ? offset : 0),
      z: i + 1,
      cramped: down && code !== null && (gaps[i - beneath] ?? Infinity) < site.peek * LEGIBLE,
    };
  });
}

/**
 * How many of a pile's cards lie squared up on its slot.
 * @param {number} length
 * @param {Site} site
 */
export function squaredCount(length, site) {
  return site.fan ? Math.max(1, length + 1 - (site.fanned ?? length)) : length;
}

/**
 * A column opened out over the table's whole height, and into more lanes if that is not enough.
 * @param {PileView} pile
 * @param {Site} site
 * @param {Geometry} geometry
 * @returns {Seat[]}
 */
export function spread({ cards }, site, { width, height, card }) {
  const room = height - card.height;
  const lanes = Math.ceil(cards.length / (Math.floor(room / (site.peek * LEGIBLE)) + 1));
  const perLane = Math.ceil(cards.length / lanes);
  const gap = Math.min(site.peek, room / Math.max(1, perLane - 1));
  const top = Math.min(site.y, room - (perLane - 1) * gap);
  const left = Math.min(site.x, width - lanes * card.width);
  return cards.map((_, i) => ({
    x: left + Math.floor(i / perLane) * card.width,
    y: Math.round(top + (i % perLane) * gap),
    z: SPREAD_Z + i,
    cramped: false,
  }));
}

/**
 * How much of each covered card shows. The inside of a run gives way first, since it can be
 * told from the run's two ends.
 * @param {PileView} pile
 * @param {number} peek
 * @param {number} room
 */
function gapsOf({ cards, run }, peek, room) {
  const wanted = cards.slice(0, -1).map((code) => (code ? peek : peek * FACE_DOWN));
  if (sum(wanted) <= room) return wanted;

  const inside = Math.max(0, Math.min(run, cards.length) - 2);
  const outside = wanted.slice(0, wanted.length - inside);
  const tight = Math.max(peek * TIGHT_RUN, (room - sum(outside)) / Math.max(1, inside));
  const gaps = wanted.map((gap, i) => (i < outside.length ? gap : tight));
  const squeeze = Math.min(1, Math.max(0, room) / sum(gaps));
  return gaps.map((gap) => gap * squeeze);
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

// Where each card of a pile lies.

/** @import { PileView } from "../lib/protocol.js" */
/** @import { Geometry, Site } from "./geometry.js" */
/** @import { Spot } from "./types.js" */
/** @typedef {Spot & {cramped: boolean}} Seat A cramped card is covered too far to be read. */

// Shares of a site's peek.
const FACE_DOWN = 0.35;
const TIGHT_FACE_DOWN = 0.25;
const TIGHT_RUN = 0.4;
const LEGIBLE = 0.8;

/** How much of a small card shows where there is room, for a finger: in pixels, and at most in card widths. */
const TOUCHABLE = 20;
const MOST_SHOWN = 0.6;
/** Between the deals of a stock, in card widths. */
export const DEAL_STEP = 0.17;
/** The thickness of a card in a squared pile, in card widths. */
const THICKNESS = 0.0006;
/** A spread column lies over the other piles. */
const SPREAD_Z = 200;
const ROUNDING = 1e-6;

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
  const room = site.reach - (down ? card.height : card.width);
  const ease = down ? Math.max(site.peek, Math.min(TOUCHABLE, card.width * MOST_SHOWN)) : site.peek;
  const gaps = site.deal
    ? gapsOfDeals(pile, site, card.width * DEAL_STEP, room)
    : gapsOf(pile, site, ease, room);
  return pile.cards.map((code, i) => {
    const offset = Math.floor(sum(gaps.slice(0, i)) + ROUNDING);
    return {
      x: site.x + (down ? 0 : offset),
      y: site.y + (down ? offset : 0),
      z: i + 1,
      cramped: down && code !== null && isFanned(i, pile, site) && gaps[i] + ROUNDING < site.peek * LEGIBLE,
    };
  });
}

/**
 * Whether the next card leaves part of this one showing, and does not lie squarely on it.
 * @param {number} place In the pile, from the bottom.
 * @param {{cards: unknown[]}} pile
 * @param {Site} site
 */
export function isFanned(place, { cards }, { fan, deal, fanned = Infinity }) {
  const covering = cards.length - 1 - place;
  return Boolean(fan) && place >= 0 && covering > 0 && (deal ? covering % deal === 0 : covering < fanned);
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
  // The face-down cards share the first place.
  const hidden = cards.filter((code) => !code).length;
  const placeOf = (/** @type {number} */ i) => (i < hidden ? i / hidden : i - hidden + Math.sign(hidden));
  const places = cards.length - hidden + Math.sign(hidden);
  const lanes = Math.ceil(places / (Math.floor(room / (site.peek * LEGIBLE)) + 1));
  const perLane = Math.ceil(places / lanes);
  const gap = Math.min(site.peek, room / Math.max(1, perLane - 1));
  const top = Math.min(site.y, room - (perLane - 1) * gap);
  const left = Math.min(site.x, width - lanes * card.width);
  return cards.map((_, i) => ({
    x: left + Math.floor(placeOf(i) / perLane) * card.width,
    y: Math.round(top + (placeOf(i) % perLane) * gap),
    z: SPREAD_Z + i,
    cramped: false,
  }));
}

/**
 * How much of each covered card shows. A fan that is short of room tightens by stages, each of which
 * costs the reader more. The inside of a run can be told from the run's two ends.
 * @param {PileView} pile
 * @param {Site} site
 * @param {number} ease How much of a face-up card shows at first.
 * @param {number} room
 */
function gapsOf(pile, site, ease, room) {
  const { cards, run } = pile;
  const { peek } = site;
  const stage = (/** @type {number} */ faceDown, /** @type {number} */ faceUp, inside = faceUp) =>
    cards.slice(0, -1).map((code, i) => {
      if (!isFanned(i, pile, site)) return 0;
      return !code ? faceDown : i > cards.length - run ? inside : faceUp;
    });
  const stages = [
    stage(peek * FACE_DOWN, ease),
    stage(peek * FACE_DOWN, peek),
    stage(peek * TIGHT_FACE_DOWN, peek),
    stage(peek * TIGHT_FACE_DOWN, peek * LEGIBLE),
    stage(peek * TIGHT_FACE_DOWN, peek * LEGIBLE, peek * TIGHT_RUN),
    stage(0, 0),
  ];
  return stages.reduce((gaps, tighter) => {
    const [excess, slack] = [sum(gaps) - room, sum(gaps) - sum(tighter)];
    if (excess <= 0 || slack <= 0) return gaps;
    return gaps.map((gap, i) => gap - (gap - tighter[i]) * Math.min(1, excess / slack));
  });
}

/** @type {(pile: PileView, site: Site, step: number, room: number) => number[]} */
function gapsOfDeals(pile, site, step, room) {
  const edges = pile.cards.map((_, i) => Number(isFanned(i, pile, site)));
  return edges.map((edge) => edge && Math.min(step, room / sum(edges)));
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

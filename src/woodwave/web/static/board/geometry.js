// Fits a game's layout to the room on the screen.

import { mirror } from "./left-handed.js";

/** @import { Face } from "./deck.js" */
/** @import { Box, Layout, Place, Plan, Spacing } from "./types.js" */

/**
 * @typedef {object} Geometry A plan in pixels.
 * @property {number} width The table's.
 * @property {number} height
 * @property {{width: number, height: number}} card
 * @property {Map<string, Site>} sites
 *
 * @typedef {Place & {reach: number, peek: number, face: Face}} Site
 *   A place in pixels. Its `peek` is how much of a covered card must show for it to be read.
 */

/** A card's height, in card widths. */
export const CARD_HEIGHT = 1.4;
/** Narrower cards than this have one large index in place of pips. */
const NARROWEST_FULL_FACE = 82;
const WIDEST_CARD = 176;
/** How far piles move apart to use spare width. */
const MOST_STRETCH = 1.16;

/** @type {Spacing} */
const FULL = { down: 0.3, right: 0.24, caption: 0.28, pitch: 1.1 };
/** @type {Spacing} */
const LARGE = { down: 0.46, right: 0.5, caption: 0.42, pitch: 1.06 };

/**
 * The numbers from 1, for use in layouts.
 * @param {number} last
 */
export function upTo(last) {
  return Array.from({ length: last }, (_, i) => i + 1);
}

/**
 * Places for a row of numbered piles, for use in layouts.
 * @param {string} prefix
 * @param {number[]} numbers
 * @param {number} pitch
 * @param {Place} first
 * @returns {Record<string, Place>}
 */
export function row(prefix, numbers, pitch, first) {
  return Object.fromEntries(
    numbers.map((number, i) => [`${prefix}${number}`, { ...first, x: first.x + i * pitch }]),
  );
}

/**
 * @param {Layout} layout
 * @param {number} width
 * @param {number} height
 * @param {{largeFaces?: boolean, leftHanded?: boolean}} [arrangement]
 * @returns {Geometry}
 */
export function fit(layout, width, height, { largeFaces, leftHanded } = {}) {
  const unitOf = (/** @type {Plan} */ plan) =>
    Math.max(1, Math.floor(Math.min(width / plan.width, height / plan.height, WIDEST_CARD)));
  const best = (/** @type {Spacing} */ spacing) =>
    layout.reduce((a, b) => (unitOf(b(spacing)) > unitOf(a(spacing)) ? b : a));

  const natural = unitOf(best(FULL)(FULL)) >= NARROWEST_FULL_FACE ? FULL : LARGE;
  // Large faces keep the plan that the screen would have had, so that no pile changes sides.
  const spacing = largeFaces ? LARGE : natural;
  const rightHanded = best(natural)(spacing);
  const plan = leftHanded ? mirror(rightHanded, spacing) : rightHanded;
  const unit = unitOf(plan);
  const stride = Math.min((width - unit) / (plan.width - 1), unit * MOST_STRETCH);
  const margin = (width - unit - stride * (plan.width - 1)) / 2;

  /** @type {Geometry["sites"]} */
  const sites = new Map();
  for (const [id, place] of Object.entries(plan.places)) {
    const x = Math.round(margin + place.x * stride);
    const y = Math.round(place.y * unit);
    const across = place.fan === "right";
    const toEdge = across ? width - x : height - y;
    const reach = place.reach ? place.reach * unit : toEdge;
    const peek = (across ? spacing.right : spacing.down) * unit;
    const smallFace = across ? "side" : "large";
    sites.set(id, { ...place, x, y, reach, peek, face: spacing === FULL ? "full" : smallFace });
  }
  return { width, height, card: { width: unit, height: unit * CARD_HEIGHT }, sites };
}

/**
 * The area that two boxes share.
 * @param {Box} a
 * @param {Box} b
 */
export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

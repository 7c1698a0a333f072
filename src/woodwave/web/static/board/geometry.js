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
/** How much larger a later plan must make the cards, to be used in place of a more familiar one. */
const WORTH_A_CHANGE = 1.04;
/** A caption's least height, in pixels. */
const LOWEST_CAPTION = 17;

/** @type {Spacing} */
const FULL = { down: 0.3, right: 0.24, caption: 0.28, pitch: 1.1, pixel: 0 };
/** @type {Spacing} */
const LARGE = { down: 0.46, right: 0.5, caption: 0.42, pitch: 1.06, pixel: 0 };
/** @type {Spacing} For the faces that a player with poor eyesight chooses. */
const BOLD = { ...LARGE, down: 0.6 };

/**
 * @param {Layout} layout
 * @param {number} width
 * @param {number} height
 * @param {{largeFaces?: boolean, leftHanded?: boolean}} [arrangement]
 * @returns {Geometry}
 */
export function fit(layout, width, height, { largeFaces, leftHanded } = {}) {
  const best = (/** @type {Spacing} */ spacing) =>
    layout
      .map((draw) => largest(draw, spacing, width, height))
      .reduce((a, b) => (b.unit > a.unit * WORTH_A_CHANGE ? b : a));

  const full = best(FULL);
  const natural = full.unit >= NARROWEST_FULL_FACE ? full : best(LARGE);
  // Large faces keep the plan that the screen would have had, so that no pile changes sides.
  const chosen = largeFaces ? largest(natural.draw, BOLD, width, height) : natural;
  const { unit, spacing } = chosen;
  const plan = leftHanded ? mirror(chosen.plan, spacing) : chosen.plan;
  const stride = Math.min((width - unit) / (plan.width - 1) || 0, unit * MOST_STRETCH);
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
    sites.set(id, { ...place, x, y, reach, peek, face: faceFor(spacing, across) });
  }
  return { width, height, card: { width: unit, height: unit * CARD_HEIGHT }, sites };
}

/** @type {(spacing: Spacing, across: boolean) => Face} */
function faceFor(spacing, across) {
  if (spacing === FULL) return "full";
  if (spacing === BOLD) return across ? "bold-side" : "bold";
  return across ? "side" : "large";
}

/**
 * The widest cards, in pixels, with which a plan fits. Captions do not shrink, so smaller cards may change the plan.
 * @param {Layout[number]} draw
 * @param {Spacing} spacing
 * @param {number} width
 * @param {number} height
 */
function largest(draw, spacing, width, height) {
  const unitOf = (/** @type {Plan} */ plan) =>
    Math.max(1, Math.floor(Math.min(width / plan.width, height / plan.height, WIDEST_CARD)));
  for (let unit = unitOf(draw(spacing)); ; unit--) {
    const plan = draw({
      ...spacing,
      pixel: 1 / unit,
      caption: Math.max(spacing.caption, LOWEST_CAPTION / unit),
    });
    if (unitOf(plan) >= unit) return { draw, spacing, plan, unit };
  }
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

// Rectangles of piles, and the ways to put them together. Lengths are in card widths.

/** @import { Place, Plan as Block } from "./types.js" */

/** Bare felt. */
export function gap(width = 0, height = 0) {
  return { width, height, places: {} };
}

/** @param {Block} block */
export function hasPiles({ places }) {
  return Object.keys(places).length > 0;
}

/**
 * From left to right with their tops level. A block with no piles gets no space beside it.
 * @type {(blocks: Block[], space?: number) => Block}
 */
export function beside(blocks, space = 0) {
  const whole = gap(-space);
  for (const block of blocks.filter(hasPiles)) {
    Object.assign(whole.places, moved(block, whole.width + space, 0).places);
    whole.width += space + block.width;
    whole.height = Math.max(whole.height, block.height);
  }
  return hasPiles(whole) ? whole : gap();
}

/**
 * From top to bottom, centred. A fan stops where the next block begins.
 * @type {(blocks: Block[], space?: number) => Block}
 */
export function above(blocks, space = 0) {
  const filled = blocks.filter(hasPiles);
  const whole = gap(Math.max(0, ...filled.map(({ width }) => width)), -space);
  for (const block of filled) {
    const { places, height } = moved(block, (whole.width - block.width) / 2, whole.height + space);
    for (const place of Object.values(places)) {
      if (place.fan === "down" && block !== filled.at(-1)) place.reach ??= height - place.y;
    }
    Object.assign(whole.places, places);
    whole.height = height;
  }
  return hasPiles(whole) ? whole : gap();
}

/**
 * Side by side and as far apart as the width allows.
 * @type {(blocks: Block[], width: number) => Block}
 */
export function spreadOver(blocks, width) {
  const spaces = Math.max(1, blocks.filter(hasPiles).length - 1);
  return beside(blocks, Math.max(0, width - beside(blocks).width) / spaces);
}

/**
 * Side by side in as few rows as the width allows.
 * @type {(blocks: Block[], width: number) => Block[]}
 */
export function wrapped(blocks, width) {
  /** @type {Block[][]} */
  const rows = [];
  for (const block of blocks.filter(hasPiles)) {
    const row = rows.at(-1);
    if (row && fitsIn([...row, block], width)) row.push(block);
    else rows.push([block]);
  }
  return rows.map((row) => spreadOver(row, width));
}

/**
 * Whether they go side by side, but for the rounding of sums.
 * @type {(blocks: Block[], width: number) => boolean}
 */
export function fitsIn(blocks, width) {
  return beside(blocks).width < width + 1e-6;
}

/**
 * With bare felt to its left and above it.
 * @type {(block: Block, right: number, down: number) => Block}
 */
export function moved({ width, height, places }, right, down) {
  /** @type {Record<string, Place>} */
  const shifted = {};
  for (const [id, place] of Object.entries(places)) {
    shifted[id] = { ...place, x: place.x + right, y: place.y + down };
  }
  return { width: width + right, height: height + down, places: shifted };
}

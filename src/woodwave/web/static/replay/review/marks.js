// A review's marks, set on the timeline.

/** @import { MarkView, ReplaySource, Review } from "../../lib/protocol.js" */

/**
 * @typedef {object} Placing
 * @property {number} place The frame from which the move was made.
 * @property {number} rank Among the costliest decisions, from 1. It is 0 for any other move.
 *
 * @typedef {MarkView & Placing} PlacedMark
 */

/**
 * @param {Review} review
 * @param {{cursor: number}[]} frames
 * @returns {PlacedMark[]}
 */
export function placed({ marks, costliest }, frames) {
  const places = new Map(frames.map(({ cursor }, place) => [cursor, place]));
  return marks.map((mark) => ({
    ...mark,
    place: places.get(mark.cursor) ?? 0,
    rank: costliest.indexOf(mark.cursor) + 1,
  }));
}

/** @param {PlacedMark} mark Whether the review points it out. */
export function isCostly({ rank, grade }) {
  return rank > 0 || grade !== "fine";
}

/**
 * Where to try a move again.
 * @param {ReplaySource} source
 * @param {number} cursor The one that the move was made from.
 */
export function practiceLink({ code, game_id = "", line }, cursor) {
  const query = new URLSearchParams(code ? { replay: code } : { game: game_id });
  query.set("cursor", String(cursor));
  if (line) query.set("line", line);
  return `/practice?${query}`;
}

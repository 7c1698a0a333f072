// A review's marks, set on the timeline.

/** @import { MarkView, ReplaySource } from "../../lib/protocol.js" */

/** @typedef {MarkView & {place: number}} PlacedMark With the frame from which its move was made. */

/**
 * @param {MarkView[]} marks
 * @param {{cursor: number}[]} frames
 * @returns {PlacedMark[]}
 */
export function placed(marks, frames) {
  const places = new Map(frames.map(({ cursor }, place) => [cursor, place]));
  return marks.map((mark) => ({ ...mark, place: places.get(mark.cursor) ?? 0 }));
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

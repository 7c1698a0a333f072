// Which game a replay shows: the one that the page carries, or one that has gone further in this browser.

import { Playthrough } from "../play/playthrough.js";
import { DamagedRecordError } from "../rules/errors.js";

/** @import { GameState, Mode, Replay } from "../lib/protocol.js" */

/**
 * @typedef {Pick<Replay, "game" | "deal" | "layout" | "record" | "source" | "in_play" | "link">} Recorded
 *
 * @typedef {object} Played
 * @property {Playthrough} play At the end of the line.
 * @property {number} cursor That of the first frame.
 * @property {Mode | null} mode The one in which the first move was made.
 * @property {boolean} won
 *
 * @typedef {Recorded & Played} ShownReplay
 */

/** @type {(replay: Recorded) => ShownReplay} */
export function shownReplay(replay) {
  const play = Playthrough.resume({ ...replay, steps: replay.record, cursor: replay.record.length });
  const { cursor, mode } = play.restart().now;
  return { ...replay, play, cursor, mode: play.game.hasModes ? mode : null, won: play.now.position.won };
}

/**
 * The main line of a game that this browser holds: its win, or else what was played up to the cursor.
 * @type {(state: GameState) => ShownReplay | null} Null if the copy is damaged.
 */
export function heldReplay({ id, game, deal, layout, steps, cursor, win }) {
  const replay = { game, deal, layout, record: steps, source: { game_id: id }, in_play: false, link: null };
  try {
    const whole = win && shownReplay(replay);
    return whole?.won ? whole : shownReplay({ ...replay, record: steps.slice(0, cursor) });
  } catch (error) {
    if (error instanceof DamagedRecordError) return null;
    throw error;
  }
}

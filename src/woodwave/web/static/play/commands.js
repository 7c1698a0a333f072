// A command is data. This is what each one does to a playthrough.

import { parseMode } from "../rules/automatic.js";
import { parseMove } from "../rules/moves.js";

/**
 * @import { Mode } from "../lib/protocol.js"
 * @import { Playthrough } from "./playthrough.js"
 */

/**
 * @typedef {object} Action
 * @property {"move" | "mode" | "rewind" | "undo" | "redo" | "restart" | "finish" | "resume" | "leave" | "help"} action
 * @property {string | null} [move]
 * @property {Mode | null} [mode]
 * @property {number | null} [cursor]
 *
 * @typedef {Action & {clock_ms: number, at: number}} Command With the game's clock and the date when it was made.
 */

/**
 * The playthrough after an action. Throws `IllegalMoveError` if the rules object.
 * @type {(play: Playthrough, action: Action) => Playthrough}
 */
export function perform(play, { action, move, mode, cursor }) {
  switch (action) {
    case "move":
      return play.move(parseMove(move ?? ""));
    case "mode":
      return play.switch(parseMode(mode ?? ""));
    case "rewind":
      return play.rewind(cursor ?? 0);
    case "resume":
    case "leave":
    case "help":
      return play.rewind(play.cursor);
    default:
      return play[action]();
  }
}

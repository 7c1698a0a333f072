// What asking for a review and asking for hindsight have in common.

import { Rejection } from "../../lib/http.js";

/** @import { ShownReplay } from "../shown.js" */

/** There is no time limit, since a solver that is still compiling may take minutes. */
export const PATIENTLY = { signal: null, keepalive: false };
/** How often a server that cannot be reached is tried again. */
export const RETRY_MS = 3000;

const OFFLINE = "You are offline. You can still step through the game.";
const NO_ANSWER = "The site did not answer. Your game is safe. Ask again in a moment.";

/**
 * @param {unknown} error
 * @param {ShownReplay} replay
 */
export function troubleWith(error, { in_play }) {
  const cause = error instanceof Rejection ? error.message : navigator.onLine ? NO_ANSWER : OFFLINE;
  return in_play ? `${cause} Asking counts as help.` : cause;
}

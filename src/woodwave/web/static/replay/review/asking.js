// What asking for a review and asking for hindsight have in common.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { AdviserTrouble } from "../../adviser/loading.js";
import { Rejection } from "../../lib/http.js";
import { speaker } from "../../rules/sentences.js";

/** @import { ShownReplay } from "../shown.js" */

const say = speaker(catalogue.review);

/** How often a server that cannot be reached is tried again. */
export const RETRY_MS = 3000;

/**
 * @param {unknown} error
 * @param {ShownReplay} replay
 */
export function troubleWith(error, { in_play }) {
  if (error instanceof AdviserTrouble) return error.message;
  const cause =
    error instanceof Rejection ? error.message : navigator.onLine ? say("no_answer") : say("offline");
  return in_play ? `${cause} ${say("counts_as_help")}` : cause;
}

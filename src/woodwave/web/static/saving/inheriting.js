// A browser whose cookie has changed keeps its play and choices, unless their player was deleted.

import { PAGE_TAG, Rejection, requestAs } from "../lib/http.js";
import { EARLIER_TAG, inheritProfile } from "./profile.js";

/** @import { CommandLog } from "./command-log.js" */

/** @param {CommandLog} log For a page that the server has just made, which alone knows the present tag. */
export async function inherit(log) {
  for (const tag of new Set([EARLIER_TAG, ...log.batches.map((batch) => batch.tag)])) {
    if (!PAGE_TAG || !tag || tag === PAGE_TAG || !(await isKnownToCount(tag))) continue;
    if (tag === EARLIER_TAG) inheritProfile();
    await log.takeOver(tag);
  }
}

/** @param {string} tag With no answer its batches stay as they are, and the sender finds out later. */
function isKnownToCount(tag) {
  return requestAs(tag, "/devices").then(
    () => true,
    (error) => error instanceof Rejection && error.code === "other-cookie",
  );
}

// Drops what this browser holds of a player whose data has been deleted, or who has been unlinked.

import { PLAYER_PAGES } from "../install/offline-copies.js";
import { forgetProfile } from "./profile.js";

/** @import { CommandLog } from "./command-log.js" */

/**
 * @param {CommandLog} log
 * @param {string | null} tag
 */
export async function forget(log, tag) {
  await log.discard((record) => record.tag === tag);
  await forgetChoicesAndPages(tag);
}

/** @param {string | null} tag */
export async function forgetChoicesAndPages(tag) {
  forgetProfile(tag);
  try {
    for (const name of await caches.keys()) if (name.startsWith(PLAYER_PAGES)) await caches.delete(name);
  } catch {
    // A browser that refuses access to its caches has stored nothing in them.
  }
}

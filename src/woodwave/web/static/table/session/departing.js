// Leaves the table for a page about a game, which the server may not have heard of yet.

/** @import { Sync } from "./sync.js" */

/** Where the browser can make the page by itself, a slow line is not waited for. */
const PATIENCE_MS = 1000;

/**
 * @param {Sync} sync
 * @param {string} id The game's.
 * @param {string} address
 * @returns {Promise<"needs_connection" | "not_taken" | null>} Why the page cannot be opened, if it cannot.
 */
export async function departFor({ sender, log }, id, address) {
  const sending = sender.flush();
  if (navigator.serviceWorker?.controller && log.isDurable) {
    await Promise.race([sending, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  } else if (!(await sending) || !navigator.onLine) return "needs_connection";
  else if (log.hasCommandsFor(id)) return "not_taken";
  location.assign(address);
  return null;
}

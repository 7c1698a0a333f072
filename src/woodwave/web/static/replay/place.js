// Remembers how far a replay has been stepped, for a reload or a way back to it.
// Not in the history's state, which Safari lets a page write only so often.

const KEY = `woodwave.replay.${location.pathname}${location.search}`;

/** @returns {number | null} The cursor, unless the player has come here afresh. */
export function recallPlace() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  try {
    return visit?.type === "navigate" ? null : JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {number} cursor */
export function rememberPlace(cursor) {
  try {
    sessionStorage.setItem(KEY, String(cursor));
  } catch {
    // Where storage is off, a replay opens at its start.
  }
}

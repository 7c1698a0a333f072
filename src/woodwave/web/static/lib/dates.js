// Days as the player counts them.

/** @param {number} time The date where the player is, as in 2026-12-25. */
export function dateAt(time) {
  const date = new Date(time);
  const pad = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}

// Time played, as the clock shows it.

/** @param {number} milliseconds */
export function formatDuration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  if (minutes < 60) return `${minutes}:${pad(seconds)}`;
  return `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
}

/** @param {number} milliseconds No win takes less than a second. */
export function formatWinningTime(milliseconds) {
  return formatDuration(Math.max(milliseconds, 1000));
}

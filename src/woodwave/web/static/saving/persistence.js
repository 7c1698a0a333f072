// Asks the browser not to erase unsent play when it runs short of room.

let hasAsked = false;

/** Other browsers decide by themselves. Firefox would ask the player, and no feature test tells it apart. */
export function askToPersist() {
  if (hasAsked || navigator.userAgent.includes("Firefox/")) return;
  hasAsked = true;
  // There is no such storage on plain HTTP.
  navigator.storage?.persist?.().catch(() => null);
}

// Once this browser's games are gone, it drops what it kept and loads Your data again, under its new cookie.

import { write } from "../saving/local-store.js";

/** @typedef {"deleted" | "unlinked"} Cause */

/** @param {Cause} cause */
export async function startAfresh(cause) {
  // A browser that refuses access to one of these has stored nothing in it.
  await Promise.allSettled([clearStorage(), clearCaches(), clearGames()]);
  location.replace(`/data?${cause}`);
}

/**
 * Whether that is why the page was loaded. It is true only once, so that a reload does not say it again.
 * @param {Cause} cause
 */
export function cameAfter(cause) {
  if (location.search !== `?${cause}`) return false;
  history.replaceState(null, "", location.pathname);
  return true;
}

async function clearStorage() {
  localStorage.clear();
  sessionStorage.clear();
}

function clearGames() {
  return write(({ batches, games }) => [batches, games].forEach((store) => store.clear()));
}

async function clearCaches() {
  await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
}

// Which cached page stands in for an address when the server does not answer.

/** A player's own pages, which are kept as they were last seen. */
export const OWN_PAGES = ["/statistics", "/history", "/daily"];
/** How the names of the caches that hold them begin. */
export const PLAYER_PAGES = "woodwave-player-";
export const APOLOGY = "/offline";
/** It stands in for the replay of any game that this browser holds. */
export const REPLAY = "/offline/replay";

/** @param {string[]} games The pages that are the same for everyone. */
export function publicPages(games) {
  return ["/", APOLOGY, REPLAY, ...games.flatMap((game) => [`/${game}/rules`, `/${game}/offline`])];
}

/**
 * @param {URL} url
 * @param {string[]} games
 * @returns {string | null} Null if there is none.
 */
export function copyFor({ pathname }, games) {
  const [, game] = /^\/([^/]+)(?:\/(?:ms|%23)?\d+|\/daily(?:\/[\d-]+)?)?\/?$/.exec(pathname) ?? [];
  if (game && games.includes(game)) return `/${game}/offline`;
  return [...OWN_PAGES, ...publicPages(games)].includes(pathname) ? pathname : null;
}

/**
 * @param {URL} url
 * @returns {string | null} The game whose main line it replays. Only the server has a game's other lines.
 */
export function replayedId({ pathname, searchParams }) {
  const [, id] = /^\/history\/([\da-f-]{36})$/.exec(pathname.toLowerCase()) ?? [];
  return id && !searchParams.get("line") ? id : null;
}

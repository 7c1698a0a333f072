// The player's earlier wins, as far as this device knows them.

import { request } from "../../../lib/http.js";
import { changeProfile } from "../../../saving/profile.js";

/** @import { GameState, WinView } from "../../../lib/protocol.js" */

/** @typedef {WinView & {id: string, deal: number}} OwnWin */

/** Keeps the server's list for every game, since any of them may next be won offline. */
export async function learnBestWins() {
  const bests = await request("/best-wins").catch(() => null);
  if (bests) changeProfile((known) => (known.bests = bests));
}

/**
 * As in the statistics, a pasted position or a replay does not count: it could be a move from a win.
 * @param {GameState} state
 */
export function isWholeDeal({ deal, played_on }) {
  return deal !== null && !played_on;
}

/**
 * @param {string} id A won game's.
 * @param {OwnWin[]} listed The wins that the server knew to have been a best, oldest first.
 * @param {GameState[]} local The games that this browser holds, of which the server may not know.
 * @returns {OwnWin[]}
 */
export function winsBefore(id, listed, local) {
  const place = listed.findIndex((win) => win.id === id);
  if (place >= 0) return listed.slice(0, place);
  const won = local.filter((game) => game.win && game.id !== id && isWholeDeal(game));
  return [...listed, ...won.map(({ id, deal, win }) => /** @type {OwnWin} */ ({ id, deal, ...win }))];
}

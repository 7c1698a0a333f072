// The game that a table opens with: the server's, one that went further in this browser, or a new deal.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { dateAt } from "../../lib/dates.js";
import { FIRST_DAY } from "../../play/daily.js";
import { SavedGame } from "../../play/saved-game.js";
import { GAMES } from "../../rules/games.js";
import { speaker } from "../../rules/sentences.js";
import { LAST_DEAL } from "../../rules/shuffle.js";
import { profile } from "../../saving/profile.js";
import { gameToResume, wantedBy } from "./address.js";

/** @import { GameState } from "../../lib/protocol.js" */
/** @import { CommandLog } from "../../saving/command-log.js" */
/** @import { LocalGame } from "../../saving/types.js" */
/** @import { Dealer } from "./dealer.js" */

const say = speaker(catalogue.table);

const ONE_DAY_MS = 24 * 60 * 60 * 1000;

/**
 * @param {string} slug
 * @param {GameState | null} served
 * @param {LocalGame[]} local The latest first.
 * @param {CommandLog} log
 * @param {Dealer} dealer
 * @returns {Promise<{game: SavedGame, remark?: string}>}
 */
export async function openGame(slug, served, local, log, dealer) {
  const wanted = wantedBy(new URL(location.href), dateAt(Date.now()));
  if (!GAMES[slug].hasModes) wanted.mode = null;
  // The server does not hear of a guided game until its first move.
  const { guiding } = profile();
  const news = local.filter(
    (game, place) => !served || isNews(game, log) || (place === 0 && guiding.includes(game.id)),
  );
  // A deal's number means the player's own game of it, not the guide's.
  const passedOver = wanted.deal && !wanted.id ? profile().guided.filter((id) => id !== served?.id) : [];
  const states = news.map(({ state }) => state).filter(({ id }) => !passedOver.includes(id));
  const state = gameToResume(wanted, served, states, Date.now());
  let remark = wanted.id ? say("not_here") : undefined;
  for (const candidate of [state, state && served]) {
    try {
      if (!candidate) continue;
      // The time between the last move and the closing of the page.
      const kept = local.find(({ id }) => id === candidate.id)?.state.clock_ms ?? 0;
      const clock_ms = Math.max(candidate.clock_ms, candidate.saved ? kept : 0, log.clockOf(candidate.id));
      return {
        game: restored({ ...candidate, clock_ms }),
        remark: candidate === state ? undefined : say("damaged"),
      };
    } catch {
      remark = say("damaged");
    }
  }

  const { deal, daily } = wanted;
  const isDay =
    !daily ||
    (dateAt(Date.parse(`${daily}T12:00`)) === daily &&
      daily >= FIRST_DAY &&
      daily <= dateAt(Date.now() + ONE_DAY_MS));
  const exists = isDay && (deal === null || (deal >= 1 && deal <= LAST_DEAL));
  const game = exists && (await dealer.deal(wanted));
  if (daily && game) history.replaceState(null, "", `/${slug}/daily/${daily}`);
  if (game && !wanted.id) return { game, remark };
  history.replaceState(null, "", `/${slug}`);
  return {
    game: game || /** @type {SavedGame} */ (await dealer.deal({})),
    remark: remark ?? say("no_such_deal"),
  };
}

/**
 * Whether the server made this page before it had heard of all the play in a game.
 * @param {LocalGame} game
 * @param {CommandLog} log
 */
export function isNews({ id, confirmed_at = 0 }, log) {
  return log.hasCommandsFor(id) || confirmed_at >= performance.timeOrigin;
}

/** @param {GameState} state A deal that has had no command shows its opening automatic moves. */
function restored(state) {
  const game = SavedGame.restore(state);
  if (state.steps.length > 1) return game;
  return SavedGame.begin({ ...state, mode: game.play.now.mode }, state.created_at).with(state);
}

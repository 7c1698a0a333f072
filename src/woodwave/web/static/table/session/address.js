// Which game an address means, among the one that the server sent and those that only this browser knows.

import { countMoves } from "../../lib/moves.js";
import { parseDealNumber } from "../../rules/shuffle.js";

/** @import { GameState, Mode } from "../../lib/protocol.js" */

/**
 * @typedef {object} Wanted What an address asks for. Whatever is null is left open.
 * @property {string | null} id
 * @property {number | null} deal
 * @property {string | null} daily
 * @property {Mode | null} mode
 * @property {boolean} isGuided
 */

/** A player who comes straight back sees their win; one who comes back tomorrow wants cards to play. */
const WIN_SHOWN_FOR_MS = 60 * 60 * 1000;
const MODES = ["always", "safe", "off"];

/**
 * @param {URL} url
 * @param {string} today
 * @returns {Wanted}
 */
export function wantedBy({ pathname, searchParams }, today) {
  const [, , part, day] = pathname.split("/");
  const mode = searchParams.get("auto")?.trim().toLowerCase() ?? "";
  return {
    id: searchParams.get("id")?.toLowerCase() ?? null,
    deal: /^\d+$/.test(part ?? "") ? Number(part) : parseDealNumber((part ?? "").replace("%23", "#")),
    daily: part === "daily" ? day || today : null,
    mode: part !== "daily" && MODES.includes(mode) ? /** @type {Mode} */ (mode) : null,
    isGuided: Boolean(part) && searchParams.has("guide"),
  };
}

/**
 * @param {Wanted} wanted
 * @param {GameState | null} served The server's choice, if it could be asked.
 * @param {GameState[]} local Those of which the server may not know, the latest first.
 * @param {number} now
 * @returns {GameState | null} Null if a new game must be dealt.
 */
export function gameToResume(wanted, served, local, now) {
  const twin = local.find(({ id }) => id === (served?.id ?? wanted.id));
  const known = twin && twin.revision >= (served?.revision ?? 0) ? twin : served;
  if (wanted.id || wanted.isGuided) return known;

  const others = local.filter((game) => game !== twin || game === known);
  // A deal that was only looked at does not take the place of a game in progress.
  const fitting = others
    .filter((game) => fits(game, wanted, now))
    .sort((a, b) => Number(b.saved) - Number(a.saved));
  const candidates = known && known === served ? [...fitting, known] : fitting;
  if (wanted.daily) {
    // A daily deal stays won: by the first unaided win, or else the first.
    const wins = candidates.filter(({ win }) => win).sort((a, b) => a.updated_at - b.updated_at);
    const found = wins.find(({ helped }) => !helped) ?? wins[0] ?? candidates[0] ?? null;
    // An earlier release may have dealt the day here with other cards, and another try keeps those.
    const tried = local.find(({ daily, saved }) => saved && daily === wanted.daily);
    return found && tried && !found.saved && found.deal !== tried.deal ? null : found;
  }
  // Nor does an untouched game hide the one of its deal that is under way.
  const isUnderWay = wanted.deal && candidates.some((game) => game.revision > 0 && !standsWon(game));
  return candidates.find(({ revision }) => !isUnderWay || revision > 0) ?? null;
}

/**
 * @param {GameState} game
 * @param {Wanted} wanted
 * @param {number} now
 */
function fits(game, { deal, daily, mode }, now) {
  if (daily) return game.daily === daily && (game.is_open || game.win !== null);
  const switches = game.steps.slice(0, game.cursor).filter((step) => step.startsWith("auto:"));
  const isOldWin = standsWon(game) && now - game.updated_at > WIN_SHOWN_FOR_MS;
  const isInMode = !mode || switches.at(-1)?.startsWith(`auto:${mode}`);
  const isOfDeal = deal === null || (deal === game.deal && !game.played_on);
  return Boolean(game.is_open && !isOldWin && isInMode && isOfDeal);
}

/** @param {GameState} game One that was won and then taken back does not. */
function standsWon({ win, steps, cursor }) {
  return win?.moves === countMoves(steps.slice(0, cursor));
}

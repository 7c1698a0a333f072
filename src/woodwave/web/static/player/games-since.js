// Adds to a page of results the games that it does not know of: it is a copy, or they were still on their way.

import { create, find } from "../lib/dom.js";
import { formatDuration, formatWinningTime } from "../lib/durations.js";
import { countMoves } from "../lib/moves.js";

/** @import { GameState } from "../lib/protocol.js" */
/** @import { CommandLog } from "../saving/command-log.js" */

const OUTCOMES = { won: "Won", stuck: "Lost", "given-up": "Given up" };

/**
 * @param {CommandLog} log
 * @param {number | null} copiedAt When the page was made, if it comes from the cache.
 */
export async function showGamesSince(log, copiedAt) {
  const since = copiedAt ?? performance.timeOrigin;
  const games = (await log.games())
    .filter(
      ({ id, confirmed_at = 0, played_at }) => played_at && (log.hasCommandsFor(id) || confirmed_at >= since),
    )
    .map(({ state }) => state)
    .filter(({ daily }) => daily || location.pathname !== "/daily")
    .filter(({ steps }) => countMoves(steps) > 0);
  if (games.length === 0 && !copiedAt) return;

  const when = new Date(since).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });
  const lead = copiedAt
    ? `You are offline. The rest of this page is as it stood on ${when}.`
    : "The rest of this page does not count these yet.";
  const finished = games.filter(({ outcome }) => outcome);
  const won = finished.filter(({ win }) => win).length;
  const sum = finished.length > 0 ? `: won\u00a0${won}\u00a0of\u00a0${finished.length}` : "";
  const heading = games.length > 0 ? `${copiedAt ? "Since then" : "Just played"}${sum}` : "No games since";
  const list = create("ul", "", ...games.map(row));
  const panel = create(
    "section",
    "panel games-since",
    create("p", "hint", lead),
    create("h2", "", heading),
    list,
  );
  find(".panels", HTMLElement).prepend(panel);
  // Once the server has them, the page can count them in.
  if (copiedAt) return;
  const reloadIfSent = () => {
    if (!games.some(({ id }) => log.hasCommandsFor(id))) location.reload();
  };
  log.onChange.push(reloadIfSent);
}

/** @param {GameState} game */
function row({ id, game, deal, daily, steps, cursor, outcome, win, clock_ms }) {
  const titles = JSON.parse(find('meta[name="shows-results"]', HTMLMetaElement).content);
  const cards = daily ? `daily deal of ${daily}` : deal ? `deal ${deal}` : "pasted position";
  const moves = win?.moves ?? countMoves(steps.slice(0, cursor));
  const time = win ? formatWinningTime(win.clock_ms) : formatDuration(clock_ms);
  const result = `${outcome ? OUTCOMES[outcome] : "Unfinished"}${win?.helped ? " with help" : ""}`;
  const link = create("a", "", `${titles[game]}, ${cards}`);
  link.href = outcome ? `/history/${id}` : `/${game}?id=${id}`;
  return create(
    "li",
    "",
    link,
    create("span", "", `${result} · ${moves} move${moves === 1 ? "" : "s"} in ${time}`),
  );
}

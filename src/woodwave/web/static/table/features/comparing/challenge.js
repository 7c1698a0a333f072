// A result to beat: how a link carries it, and which games are played against one.

import { MODES } from "../../../rules/automatic.js";
import { changeProfile, profile } from "../../../saving/profile.js";

/** @import { Mode, View, WinView } from "../../../lib/protocol.js" */

/** @typedef {Omit<WinView, "mode"> & {mode: Mode | null}} Result Its mode is null in a game that has none. */

const MOST_KEPT = 20;

/** @param {Pick<View, "game" | "deal" | "mode" | "win">} view */
export function challengeLink({ game, deal, mode, win }) {
  if (!deal || !win) return null;
  const query = new URLSearchParams({
    ...(mode && { auto: win.mode }),
    moves: String(win.moves),
    seconds: String(Math.floor(win.clock_ms / 1000)),
    ...(win.helped && { helped: "1" }),
  });
  return `/${game}/${deal}?${query}`;
}

/**
 * The result that an address carries for the deal on the table. One that is not whole and sound is none.
 * @type {(url: URL, view: Pick<View, "game" | "deal" | "mode">) => Result | null}
 */
export function challengeIn({ pathname, searchParams }, view) {
  const count = (/** @type {string} */ name) => Number(searchParams.get(name)?.match(/^\d{1,7}$/)?.[0]);
  const [moves, seconds, helped] = [count("moves"), count("seconds"), searchParams.get("helped")];
  const mode = view.mode && MODES.find((each) => each === searchParams.get("auto"));
  const isSound = moves > 0 && seconds > 0 && mode !== undefined && (helped === null || helped === "1");
  if (!isSound || pathname !== `/${view.game}/${view.deal}`) return null;
  return { moves, clock_ms: seconds * 1000, mode, helped: helped !== null };
}

/**
 * It stays with the game, whatever address leads back to that.
 * @type {(id: string, result: Result) => void}
 */
export function keepChallenge(id, result) {
  changeProfile((known) => {
    const others = known.challenges.filter((each) => each.id !== id);
    known.challenges = [...others, { id, ...result }].slice(-MOST_KEPT);
  });
}

/** @type {(id: string) => Result | undefined} */
export function challengeOf(id) {
  return profile().challenges.find((each) => each.id === id);
}

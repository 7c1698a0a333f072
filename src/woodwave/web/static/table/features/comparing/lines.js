// Puts a win's comparisons into words. While the clock is hidden, time is neither shown nor judged.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { formatWinningTime } from "../../../lib/durations.js";
import { speaker } from "../../../rules/sentences.js";

/** @import { WinView } from "../../../lib/protocol.js" */
/** @import { Result } from "./challenge.js" */

/** @typedef {{figure: string, label?: string, note?: string, isGoodNews?: boolean}} Line */

const say = speaker(catalogue.comparing);

/** Times are compared as the clock shows them. @param {{clock_ms: number}} result */
const seconds = ({ clock_ms }) => Math.floor(clock_ms / 1000);

/** @type {(result: Pick<Result, "moves" | "clock_ms">, showsClock: boolean) => string} */
function figureOf({ moves: count, clock_ms }, showsClock) {
  return showsClock
    ? say("moves_and_time", { count, time: formatWinningTime(clock_ms) })
    : say("moves", { count });
}

/** @type {(win: WinView, earlier: WinView[], showsClock: boolean) => Line} */
export function ownBestLine(win, earlier, showsClock) {
  const label = say(win.helped ? "own_helped" : "own");
  const inMode = earlier.filter(({ mode }) => mode === win.mode);
  const alike = inMode.filter(({ helped }) => helped === win.helped);
  if (alike.length === 0) {
    const ofMode = earlier.length > 0 ? say("first_in_mode", { mode: win.mode }) : say("first");
    const note = inMode.length > 0 ? say(win.helped ? "first_helped" : "first_unaided") : ofMode;
    return { label, figure: figureOf(win, showsClock), note, isGoodNews: true };
  }
  const best = {
    moves: Math.min(...alike.map(({ moves }) => moves)),
    clock_ms: Math.min(...alike.map(({ clock_ms }) => clock_ms)),
  };
  const figure = figureOf(best, showsClock);
  const [count, isFaster] = [win.moves - best.moves, showsClock && seconds(win) < seconds(best)];
  if (count >= 0 && !isFaster) return { label, figure, note: say("longer", { count }) };
  const gain = say(count >= 0 ? "best_time" : isFaster ? "best_of_both" : "best_moves");
  return { label: say("previous"), figure, note: win.helped ? say("best_helped") : gain, isGoodNews: true };
}

/** @type {(game: {moves: number | null}) => Line} */
export function coachLine({ moves: count }) {
  return { figure: count === null ? say("coach_lost") : say("coach_won", { count }) };
}

/** @type {(lengths: {own: number, solver: number | null, coach: number | null}) => Line} */
export function shortestLine({ own, solver, coach }) {
  const count = Math.min(own, solver ?? own, coach ?? own);
  return { figure: say(count === own ? "shortest_is_own" : "moves", { count }), isGoodNews: count === own };
}

/** @type {(win: WinView, result: Result, showsClock: boolean) => Line} */
export function challengeLine(win, result, showsClock) {
  const line = {
    label: say(result.helped ? "to_beat_helped" : "to_beat"),
    figure: figureOf(result, showsClock),
  };
  if (result.mode && result.mode !== win.mode)
    return { ...line, note: say("other_mode", { mode: result.mode }) };
  const [count, lead] = [win.moves - result.moves, showsClock ? seconds(result) - seconds(win) : 0];
  if (count > 0) return { ...line, note: say(lead > 0 ? "behind_but_faster" : "behind", { count }) };
  if (count === 0 && lead <= 0) {
    return { ...line, note: say(lead < 0 ? "slower" : showsClock ? "level" : "level_on_moves") };
  }
  if (win.helped && !result.helped) return { ...line, note: say("ahead_with_help") };
  return { ...line, note: say("beaten", { count: -count }), isGoodNews: true };
}

/** @type {(result: Result, showsClock: boolean) => string} */
export function invitation({ moves: count, clock_ms, mode, helped }, showsClock) {
  const aim = say(showsClock ? "aim_with_time" : "aim", { count, time: formatWinningTime(clock_ms) });
  const help = helped ? "helped" : "unaided";
  return `${aim} ${say(mode ? `won_${help}_in_mode` : `won_${help}`, { mode: mode ?? "" })}`;
}

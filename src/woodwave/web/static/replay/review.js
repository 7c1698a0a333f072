// Asks the solver where the game stopped being winnable, and claims no more than it proved.

import { find } from "../lib/dom.js";
import { Rejection, request } from "../lib/http.js";

/** @import { Replay, ReplayAnswer } from "../lib/protocol.js" */
/** @import { Timeline } from "./timeline.js" */

const finding = find("#finding", HTMLElement);
const ask = find("#ask", HTMLButtonElement);
const goThere = find("#turning-point", HTMLButtonElement);

/**
 * @param {Replay} replay
 * @param {Timeline} timeline
 */
export function setUpReview(replay, timeline) {
  let isAsking = false;

  async function review() {
    if (isAsking) return;
    isAsking = true;
    finding.textContent = "The solver is looking through the game…";
    try {
      // There is no time limit, since a solver that is still compiling may take minutes.
      const patiently = { signal: null, keepalive: false };
      show(await request("/replays/solver", replay.source, patiently), replay, timeline);
    } catch (error) {
      const cause = error instanceof Rejection ? error.message : "The solver did not answer.";
      finding.textContent = replay.in_play ? `${cause} Asking counts as help.` : cause;
      ask.hidden = false;
    }
    isAsking = false;
  }

  ask.addEventListener("click", review);
  if (replay.won) {
    finding.textContent = "This game ends in a win.";
    ask.hidden = true;
  } else if (!replay.in_play) {
    review();
  }
}

/**
 * @param {ReplayAnswer} review
 * @param {Replay} replay
 * @param {Timeline} timeline
 */
function show(review, replay, timeline) {
  const point = review.turning_point;
  finding.textContent = findingText(review, replay);
  if (point) {
    timeline.mark(point.cursor, point.certain);
    goThere.addEventListener("click", () => timeline.seek(point.cursor));
    goThere.hidden = false;
  } else if (review.start === "lost" && review.verdict === "lost") {
    timeline.mark(replay.cursor, true);
  }
  if (document.activeElement === ask) (point ? goThere : find("#play", HTMLButtonElement)).focus();
  ask.hidden = true;
}

/**
 * @param {ReplayAnswer} review
 * @param {Replay} replay
 */
function findingText({ verdict, start, turning_point: point }, { mode }) {
  if (point) {
    const step = point.move ? `move ${point.number}` : point.text;
    const after = point.certain
      ? ", which lost the game."
      : ". After it no win is known, but there may be one.";
    return `Winnable until ${step}${after}`;
  }
  if (verdict === "winnable") return "After its last move, this game can still be won.";
  if (start !== "lost") return "The solver found no win in this game, but cannot rule one out.";
  return `This deal was lost from the start${mode && mode !== "off" ? " with this automatic building" : ""}.`;
}

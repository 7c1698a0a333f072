// Hindsight: where the game stopped being winnable, by a solver that sees every card.

import { find } from "../../lib/dom.js";
import { request } from "../../lib/http.js";
import { PATIENTLY, troubleWith } from "./asking.js";
import { openTopic } from "./topics.js";

/** @import { Replay, ReplayAnswer } from "../../lib/protocol.js" */
/** @import { Timeline } from "../timeline.js" */

const finding = find("#finding", HTMLElement);
const tab = find("#to-hindsight", HTMLButtonElement);
const ask = find("#ask-solver", HTMLButtonElement);
const goThere = find("#turning-point", HTMLButtonElement);

/**
 * @param {Replay} replay
 * @param {Timeline} timeline
 */
export function setUpHindsight(replay, timeline) {
  let isAsked = false;

  async function consult() {
    if (isAsked) return;
    isAsked = true;
    if (document.activeElement === ask) tab.focus();
    ask.hidden = true;
    finding.textContent = "The solver is looking through the game…";
    try {
      show(await request("/replays/solver", replay.source, PATIENTLY), replay, timeline);
      replay.in_play = false;
    } catch (error) {
      finding.textContent = troubleWith(error, replay);
      ask.hidden = isAsked = false;
    }
  }

  ask.addEventListener("click", consult);
  tab.addEventListener("click", () => {
    openTopic("hindsight");
    if (replay.won) finding.textContent = "This game ends in a win, so every move kept one in reach.";
    else if (!replay.in_play) void consult();
  });
}

/**
 * @param {ReplayAnswer} answer
 * @param {Replay} replay
 * @param {Timeline} timeline
 */
function show(answer, replay, timeline) {
  const point = answer.turning_point;
  finding.textContent = findingText(answer, replay);
  if (point) {
    timeline.mark(point.cursor, point.certain);
    goThere.addEventListener("click", () => timeline.seek(point.cursor));
    goThere.hidden = false;
    if (document.activeElement === tab) goThere.focus();
  } else if (answer.start === "lost" && answer.verdict === "lost") {
    timeline.mark(replay.cursor, true);
  }
}

/**
 * @param {ReplayAnswer} answer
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

// Hindsight: where the game stopped being winnable, by a solver that sees every card.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { AdviserClient } from "../../adviser/client.js";
import { requestFor } from "../../adviser/requests.js";
import { find } from "../../lib/dom.js";
import { speaker } from "../../rules/sentences.js";
import { troubleWith } from "./asking.js";
import { openTopic } from "./topics.js";

/** @import { ReplayAnswer } from "../../lib/protocol.js" */
/** @import { ShownReplay } from "../shown.js" */
/** @import { Timeline } from "../timeline.js" */

const say = speaker(catalogue.review);

const finding = find("#finding", HTMLElement);
const tab = find("#to-hindsight", HTMLButtonElement);
const ask = find("#ask-solver", HTMLButtonElement);
const goThere = find("#turning-point", HTMLButtonElement);

/**
 * @param {ShownReplay} replay
 * @param {Timeline} timeline
 * @param {() => Promise<unknown>} askForReview Which tells the server that the player has had help.
 */
export function setUpHindsight(replay, timeline, askForReview) {
  const addresses = JSON.parse(find("script#adviser", HTMLScriptElement).text);
  const solver = new AdviserClient(addresses, Promise.resolve());
  let isAsked = false;

  async function consult() {
    if (isAsked) return;
    isAsked = true;
    if (document.activeElement === ask) tab.focus();
    ask.hidden = true;
    finding.textContent = say("looking_back");
    try {
      const [answer] = await Promise.all([
        solver.ask(requestFor("turning-point", replay.play)),
        askForReview(),
      ]);
      show(answer, replay, timeline);
    } catch (error) {
      finding.textContent = troubleWith(error, replay);
      ask.hidden = isAsked = false;
    }
  }

  ask.addEventListener("click", consult);
  tab.addEventListener("click", () => {
    openTopic("hindsight");
    if (replay.won) finding.textContent = say("ends_in_a_win");
    else if (!replay.in_play) void consult();
  });
}

/**
 * @param {ReplayAnswer} answer
 * @param {ShownReplay} replay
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
 * @param {ShownReplay} replay
 */
function findingText({ verdict, start, turning_point: point }, { mode }) {
  if (point) {
    const { move, number, text: step, certain } = point;
    if (move) return say(certain ? "lost_at_move" : "doubtful_after_move", { number });
    return say(certain ? "lost_at_step" : "doubtful_after_step", { step });
  }
  if (verdict === "winnable") return say("still_winnable");
  if (start !== "lost") return say("no_win_found");
  return say(mode && mode !== "off" ? "lost_deal_in_mode" : "lost_deal");
}

// Asks for the game's review, and shows it: the summary, the graph and the mistakes.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { create, find } from "../../lib/dom.js";
import { request } from "../../lib/http.js";
import { speaker } from "../../rules/sentences.js";
import { spokenBy } from "../../table/features/solver/speakers.js";
import { PATIENTLY, RETRY_MS, troubleWith } from "./asking.js";
import { drawGraph } from "./graph.js";
import { shapesOf } from "./graph-shapes.js";
import { placed } from "./marks.js";
import { Mistakes } from "./mistakes.js";
import { openTopic } from "./topics.js";
import { graphInWords, hasEstimates, speakerOf, standingAt } from "./wording.js";

/** @import { Review, ReviewReply } from "../../lib/protocol.js" */
/** @import { MoveHighlight } from "../../table/features/solver/move-highlight.js" */
/** @import { Frame } from "../frames.js" */
/** @import { ShownReplay } from "../shown.js" */
/** @import { Timeline } from "../timeline.js" */

const say = speaker(catalogue.review);

const REVIEWING = say("reviewing");
const sayOffline = speaker(catalogue.replay_offline);

const summary = find("#summary", HTMLElement);
const tab = find("#to-summary", HTMLButtonElement);
const ask = find("#ask", HTMLButtonElement);
const progress = find("#progress", HTMLElement);

/**
 * @param {ShownReplay} replay
 * @param {Frame[]} frames
 * @param {Timeline} timeline
 * @param {MoveHighlight} highlight
 */
export function setUpReview(replay, frames, timeline, highlight) {
  async function review() {
    if (document.activeElement === ask) tab.focus();
    ask.hidden = true;
    summary.textContent = REVIEWING;
    const answer = await awaitReview(replay).catch((error) => {
      summary.textContent = troubleWith(error, replay);
      ask.hidden = false;
    });
    progress.hidden = true;
    if (answer) show(answer);
  }

  /** @param {Review} answer */
  function show(answer) {
    const marks = placed(answer.marks, frames);
    const [gist, ...rest] = answer.summary.split(/\. /);
    summary.replaceChildren(spokenBy(speakerOf(marks), rest.length > 0 ? `${gist}.` : gist, rest.join(". ")));
    find("#points", HTMLElement).hidden = !hasEstimates(marks);
    drawGraph(shapesOf(marks), frames.length - 1);
    const lines = graphInWords(marks).map((line) => create("li", "", line));
    find("#graph-in-words ol", HTMLElement).replaceChildren(...lines);
    find("#graph-in-words", HTMLElement).hidden = lines.length === 0;
    timeline.annotate((place) => standingAt(marks, place));
    const faults = marks.filter(({ grade }) => grade !== "fine");
    new Mistakes(faults, replay.source, timeline, highlight);
  }

  tab.addEventListener("click", () => openTopic("summary"));
  ask.addEventListener("click", review);
  // A stuck game is still in play, and its player has asked already, by the link that led here.
  const hasAsked = location.hash === "#review" && "game_id" in replay.source;
  if (hasAsked) history.replaceState(null, "", location.pathname + location.search);
  if (!replay.in_play || hasAsked) void review();
}

/** @param {ShownReplay} replay The server holds each request a while, so the next can follow at once. */
async function awaitReview(replay) {
  for (;;) {
    /** @type {ReviewReply} */
    const { done, total, review } = await askOnceConnected(replay);
    // The help has been noted, so there is no more to warn of.
    replay.in_play = false;
    if (review) return review;
    Object.assign(find("#progress progress", HTMLProgressElement), { max: total, value: done });
    find("#progress span", HTMLElement).textContent = say("progress", { done, total });
    progress.hidden = false;
  }
}

/** @param {ShownReplay} replay */
async function askOnceConnected({ source }) {
  for (let tries = 0; ; tries++) {
    try {
      const reply = await request("/replays/review", source, PATIENTLY);
      if (tries > 0) summary.textContent = REVIEWING;
      return reply;
    } catch (error) {
      // This is what a request throws if it reaches no server.
      if (!(error instanceof TypeError)) throw error;
      if (tries === 0) summary.textContent = sayOffline("needs_connection");
      progress.hidden = true;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

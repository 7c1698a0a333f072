// Asks for the game's review, and shows it: the summary, the graph and each decision.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { create, fill, find } from "../../lib/dom.js";
import { request } from "../../lib/http.js";
import { speaker } from "../../rules/sentences.js";
import { spokenBy } from "../../table/features/solver/speakers.js";
import { RETRY_MS, troubleWith } from "./asking.js";
import { Decisions } from "./decisions.js";
import { drawGraph } from "./graph.js";
import { shapesOf } from "./graph-shapes.js";
import { placed } from "./marks.js";
import { openTopic } from "./topics.js";
import { graphInWords, speakerOf, standingAt } from "./wording.js";

/** @import { Review, ReviewReply } from "../../lib/protocol.js" */
/** @import { MoveHighlight } from "../../table/features/solver/move-highlight.js" */
/** @import { Frame } from "../frames.js" */
/** @import { ShownReplay } from "../shown.js" */
/** @import { Timeline } from "../timeline.js" */

const say = speaker(catalogue.review);

/** There is no time limit, since a solver that is still compiling may take minutes. */
const PATIENTLY = { signal: null, keepalive: false };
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
 * @returns {() => Promise<unknown>} Asks, if that is still to do. It settles once the server has noted the help.
 */
export function setUpReview(replay, frames, timeline, highlight) {
  /** @type {Promise<ReviewReply> | null} */
  let firstReply = null;
  const { hash } = location;
  /** Practice leads back to the decision that was tried. */
  const linked = frames.find(({ cursor }) => hash === `#decision-${cursor}`);

  function begin() {
    if (firstReply) return firstReply;
    if (document.activeElement === ask) tab.focus();
    ask.hidden = true;
    summary.textContent = REVIEWING;
    firstReply = askOnceConnected(replay);
    firstReply
      .then((reply) => awaitReview(reply, replay))
      .finally(() => (progress.hidden = true))
      .then(show, (error) => {
        summary.textContent = troubleWith(error, replay);
        ask.hidden = false;
        firstReply = null;
      });
    return firstReply;
  }

  /** @param {Review} review */
  function show(review) {
    const marks = placed(review, frames);
    summary.replaceChildren(spokenBy(speakerOf(marks), review.headline));
    fill("more", review.summary.slice(review.headline.length).trim());
    drawGraph(shapesOf(marks), frames.length - 1);
    const lines = graphInWords(marks).map((line) => create("li", "", line));
    find("#graph-in-words ol", HTMLElement).replaceChildren(...lines);
    find("#graph-in-words", HTMLElement).hidden = lines.length === 0;
    timeline.annotate((place) => standingAt(marks, place));
    const decisions = new Decisions(marks, replay, timeline, highlight);
    if (linked?.cursor === timeline.cursor) decisions.visit(linked.cursor);
  }

  tab.addEventListener("click", () => openTopic("summary"));
  ask.addEventListener("click", begin);
  if (linked) timeline.seek(linked.cursor);
  // A stuck game is still in play, and its player has asked already, by the link that led here.
  const hasAsked = hash === "#review" && "game_id" in replay.source;
  if (hasAsked || linked) history.replaceState(null, "", location.pathname + location.search);
  if (!replay.in_play || hasAsked) void begin();
  return begin;
}

/**
 * The server holds each request a while, so the next can follow at once.
 * @param {ReviewReply} reply The first.
 * @param {ShownReplay} replay
 */
async function awaitReview(reply, replay) {
  // The help has been noted, so there is no more to warn of.
  replay.in_play = false;
  for (; !reply.review; reply = await askOnceConnected(replay)) {
    const { done, total } = reply;
    Object.assign(find("#progress progress", HTMLProgressElement), { max: total, value: done });
    find("#progress span", HTMLElement).textContent = say("progress", { done, total });
    progress.hidden = false;
  }
  return reply.review;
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

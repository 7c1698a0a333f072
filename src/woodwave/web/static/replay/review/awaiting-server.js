// Stands in for the review of a game that is shown as this browser holds it. Once the server has that game,
// the page is loaded again, since play on another device may have changed its main line. It keeps its place.

import catalogue from "../../../../sentences.json" with { type: "json" };
import { find } from "../../lib/dom.js";
import { timeLimit } from "../../lib/http.js";
import { speaker } from "../../rules/sentences.js";
import { RETRY_MS } from "./asking.js";
import { openTopic } from "./topics.js";

/** @import { CommandLog } from "../../saving/command-log.js" */

const say = speaker(catalogue.replay_offline);
/** Less than the service worker's patience, or a slow line would bring its copy again and again. */
const PATIENCE_MS = 2000;
const NOT_FOUND = 404;

/**
 * The page's other script sends the log.
 * @param {CommandLog} log
 * @param {string} id
 */
export function awaitServer(log, id) {
  const notes = [find("#summary", HTMLElement), find("#finding", HTMLElement)];
  let isAsking = false;

  /** @param {string} text Written only if it is new, or a screen reader would say it at each try. */
  function tell(text) {
    for (const note of notes) if (note.textContent !== text) note.textContent = text;
  }

  async function tryAgain() {
    if (isAsking || document.hidden) return;
    isAsking = true;
    const isSent = !log.hasCommandsFor(id);
    const asking = { method: "HEAD", signal: timeLimit(PATIENCE_MS) };
    const answer = await fetch(isSent ? location.pathname : "/robots.txt", asking).catch(() => null);
    if (answer?.ok && isSent) return location.reload();
    isAsking = false;
    const isRefused = log.batches.some(({ base, refusal }) => base.id === id && refusal);
    if (isRefused || answer?.status === NOT_FOUND) tell(say("not_taken"));
    else tell(say(answer?.ok ? "on_its_way" : "needs_connection"));
  }

  for (const button of ["#ask", "#ask-solver"]) find(button, HTMLElement).hidden = true;
  for (const topic of /** @type {const} */ (["summary", "hindsight"])) {
    find(`#to-${topic}`, HTMLElement).addEventListener("click", () => openTopic(topic));
  }
  tell("");
  log.onChange.push(tryAgain);
  addEventListener("online", tryAgain);
  setInterval(tryAgain, RETRY_MS);
  void tryAgain();
}

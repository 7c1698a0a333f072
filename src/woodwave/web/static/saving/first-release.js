// Sends the moves that a page of release 0.1.0 left in localStorage. They hold no record to replay them on,
// so they go one by one, through the route that they were made for.

import { Rejection, requestAs, uuid } from "../lib/http.js";
import { holds, moveTo, targetsOf } from "../lib/moves.js";

/** @import { Grip } from "../lib/moves.js" */
/** @import { View } from "../lib/protocol.js" */
/** @import { Command } from "./types.js" */

/** @typedef {Command | {action: "tap" | "drop", grip: Grip, targets?: string[]}} Intent */

const PREFIX = "woodwave.unsent.";

/** @returns {Promise<{games: string[], isStale: boolean}>} The games that got moves, and whether any came too late. */
export async function sendFirstReleaseMoves() {
  const sent = { games: /** @type {string[]} */ ([]), isStale: false };
  for (const name of names()) {
    try {
      sent.games.push(await send(name));
    } catch (error) {
      const isUnreadable = !(error instanceof Rejection) && !isReadable(name);
      const isFinal = error instanceof Rejection && !["no-cookie", "limit"].includes(error.code ?? "limit");
      if (!isUnreadable && !isFinal) continue;
      sent.isStale ||= isFinal && error.code === "stale";
    }
    localStorage.removeItem(name);
  }
  return sent;
}

function names() {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** @param {string} name */
function isReadable(name) {
  try {
    const { letter, rest } = JSON.parse(localStorage.getItem(name) ?? "");
    return typeof letter.id === "string" && [letter.command, ...rest].every(({ action }) => action);
  } catch {
    return false;
  }
}

/** @param {string} name Its entry is rewritten after each command, so that it can be taken up again. */
async function send(name) {
  if (!isReadable(name)) throw new TypeError("The entry is damaged.");
  const parcel = JSON.parse(localStorage.getItem(name) ?? "");
  for (;;) {
    const { id, command, revision, key, start } = parcel.letter;
    const body = { ...command, revision, key, clock_ms: parcel.elapsed, start };
    /** @type {View} */
    const view = await requestAs(parcel.tag ?? null, `/games/${encodeURIComponent(id)}/commands`, body);
    let next = null;
    while (!next && parcel.rest.length > 0) next = commandFor(parcel.rest.shift(), view);
    if (!next) return id;
    parcel.letter = { id, command: next, revision: view.revision, key: uuid() };
    localStorage.setItem(name, JSON.stringify(parcel));
  }
}

/**
 * @param {Intent} intent
 * @param {View} view
 * @returns {Command | null} Null if that page would have passed it over too.
 */
function commandFor(intent, view) {
  if ("grip" in intent) {
    const accepting = holds(view.piles, intent.grip) ? targetsOf(view, intent.grip) : [];
    const target = (intent.targets ?? accepting).find((pile) => accepting.includes(pile));
    return target ? moveTo(intent.grip, target) : null;
  }
  if (intent.action === "move") return view.legal.includes(intent.move) ? intent : null;
  /** @type {Record<string, boolean>} */
  const isPossible = { mode: true, redo: view.can_redo, finish: view.can_finish };
  return (isPossible[intent.action] ?? view.can_undo) ? intent : null;
}

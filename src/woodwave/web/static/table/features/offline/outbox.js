// Unconfirmed moves, kept in the browser's storage. Each session has its own entry, so tabs never collide.

import { PAGE_TAG, uuid } from "../../../lib/http.js";

/** @import { Session, Unsent } from "../../session/session.js" */

/** @typedef {Unsent & {elapsed: number, tag?: string}} Parcel The first release's have no tag. */

const PREFIX = "woodwave.unsent.";

/**
 * From now on, store whatever the session has yet to hear back about.
 * @param {Session} session
 * @param {{elapsed: number}} clock
 * @returns {{failed: boolean}} Whether the latest moves could not be stored.
 */
export function keep(session, clock) {
  const name = PREFIX + uuid();
  const status = { failed: false };
  session.onUnsent = (unsent) => {
    try {
      localStorage.removeItem(name);
      const parcel = unsent && { ...unsent, elapsed: clock.elapsed, tag: PAGE_TAG };
      if (parcel) localStorage.setItem(name, JSON.stringify(parcel));
      status.failed = false;
    } catch {
      status.failed = true;
    }
  };
  return status;
}

/** What other pages have left, the longest first. An entry that cannot be read is thrown away. */
export function leftBehind() {
  const found = [];
  try {
    for (const name of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
      const parcel = read(name);
      const discard = () => localStorage.removeItem(name);
      if (parcel) found.push({ parcel, discard });
      else discard();
    }
  } catch {
    // Storage is switched off.
  }
  return found.sort((a, b) => b.parcel.rest.length - a.parcel.rest.length);
}

/**
 * @param {string} name
 * @returns {Parcel | null}
 */
function read(name) {
  try {
    const parcel = JSON.parse(localStorage.getItem(name) ?? "");
    const { id, game, revision, key, command } = parcel.letter;
    const isSound =
      [id, game, key, parcel.tag ?? "none"].every(isWord) &&
      [revision, parcel.elapsed].every(Number.isInteger) &&
      isCommand(command) &&
      parcel.rest.every(isIntent);
    return isSound ? parcel : null;
  } catch {
    return null;
  }
}

/** @param {unknown} value */
function isWord(value) {
  return typeof value === "string" && /^\w[\w-]*$/.test(value);
}

/** @param {any} value */
function isCommand({ action, move, mode, cursor }) {
  if (action === "move") return isWord(move);
  if (action === "mode") return isWord(mode);
  if (action === "rewind") return Number.isInteger(cursor);
  return ["undo", "redo", "restart", "finish"].includes(action);
}

/** @param {any} value */
function isIntent(value) {
  const { action, grip, targets } = value;
  if (action !== "tap" && action !== "drop") return isCommand(value);
  return isWord(grip.source) && Number.isInteger(grip.count) && (action === "tap" || targets.every(isWord));
}

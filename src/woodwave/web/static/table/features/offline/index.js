// With no connection the table says so, and moves that a closed page never sent are sent by the next.

import { PAGE_TAG, Rejection, requestAs } from "../../../lib/http.js";
import { Api } from "../../session/api.js";
import { Session } from "../../session/session.js";
import { keep, leftBehind } from "./outbox.js";

/** @import { Table } from "../../table.js" */
/** @import { Parcel } from "./outbox.js" */

const KEPT = "You seem to be offline. Your moves are kept, and will be sent when you are back.";
const NOT_KEPT = "You seem to be offline. Keep this page open, and your moves will be sent later.";
const MOVED_ON = "moved on elsewhere, so the moves that were waiting to be sent have been dropped.";
const FORGOTTEN = "Moves from before your data was deleted or this device was unlinked have been dropped.";

/** @param {Table} table */
export function install(table) {
  const { api, clock, notices, session } = table;
  const left = leftBehind();
  const storage = keep(session, clock);

  api.onOffline = () => notices.show("offline", storage.failed ? NOT_KEPT : KEPT);
  window.addEventListener("offline", api.onOffline);
  window.addEventListener("online", () => session.busy || notices.clear("offline"));

  for (const { parcel, discard } of left) {
    if (parcel.tag && parcel.tag !== PAGE_TAG) {
      void dropIfForgotten(table, parcel.tag, discard);
    } else if (parcel.letter.id === table.view.id) {
      discard();
      void playOn(table, parcel);
    } else {
      void forward(table, parcel, discard);
    }
  }
}

/**
 * Moves made under another cookie are never sent under this one. Only the server knows which is out of date.
 * @param {Table} table
 * @param {string} tag
 * @param {() => void} discard
 */
async function dropIfForgotten({ notices }, tag, discard) {
  try {
    await requestAs(tag, "/devices");
  } catch (error) {
    if (!(error instanceof Rejection) || error.code !== "forgotten") return;
    discard();
    notices.show("remark", FORGOTTEN);
  }
}

/**
 * Make moves that belong to the game on the table.
 * @param {Table} table
 * @param {Parcel} parcel
 */
async function playOn({ clock, notices, session }, parcel) {
  // The first move may have arrived although its reply did not.
  const ahead = session.view.revision - parcel.letter.revision;
  const fits = !session.busy && (ahead === 0 || ahead === 1);
  if (fits) clock.catchUp(parcel.elapsed);
  const rejection = await (fits ? session.resume(parcel) : null);
  if (!fits || rejection?.code === "stale") notices.show("remark", `This game has ${MOVED_ON}`);
  else if (session.view.moves > 0) clock.run();
}

/**
 * Make moves that belong to another game, out of sight.
 * @param {Table} table
 * @param {Parcel} parcel
 * @param {() => void} discard
 */
async function forward({ notices, view: shown }, { letter, rest, elapsed }, discard) {
  const ignore = () => {};
  const api = new Api(ignore);
  try {
    const view = await api.deliver(letter);
    const listener = { changed: ignore, arrived: ignore, refused: ignore, rejected: ignore };
    const session = new Session(view, api, { elapsed }, listener);
    keep(session, { elapsed });
    for (const intent of rest) session.submit(intent);
    discard();
    await session.drained();
    if (letter.game !== shown.game) return;
    notices.show("remark", "The moves that were waiting in your other game are saved.", {
      label: "Resume it",
      run: () => location.assign(`/${letter.game}?id=${letter.id}`),
    });
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    if (error.code !== "no-cookie") discard();
    if (error.code === "stale") notices.show("remark", `Another game of yours has ${MOVED_ON}`);
    if (error.code === "forgotten") notices.show("remark", FORGOTTEN);
  }
}

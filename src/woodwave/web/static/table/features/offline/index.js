// Says how far the server is behind, and speaks up only when play is at risk or was not taken.

import { whenOfflineReady } from "../../../install/register.js";
import { sendFirstReleaseMoves } from "../../../saving/first-release.js";

/** @import { Table } from "../../table.js" */

const NOT_KEPT =
  "You seem to be offline, and this browser cannot store your moves. Keep this page open until you are back.";
const OVERTAKEN =
  "This game went further elsewhere, and is shown as it stands. Your moves are kept in its replay.";
const FORGOTTEN = "Your data was deleted, or this device was unlinked. Reload the page to start afresh.";
const DROPPED = "Moves from before your data was deleted or this device was unlinked have been dropped.";
const TOO_LATE =
  "A game has moved on elsewhere, so the moves that were waiting to be sent have been dropped.";
/** One lost request is not worth a message. */
const FAILURES_BEFORE_OFFLINE = 2;

/** @param {Table} table */
export function install(table) {
  const { root, notices, sync } = table;
  const { log, sender } = sync;
  let isForgotten = false;
  let said = "";

  const update = () => {
    root.dataset.unsent = String(log.unsent);
    if (isForgotten) return;
    const refused = log.batches.find(({ refusal }) => refusal);
    const isCutOff = sender.failures >= FAILURES_BEFORE_OFFLINE && log.unsent > 0;
    const trouble = refused
      ? `The server did not take some moves, which are kept on this device. ${refused.refusal}`
      : (isCutOff && (sender.obstacle ?? (log.isDurable ? "" : NOT_KEPT))) || "";
    if (trouble === said) return;
    said = trouble;
    if (!trouble) notices.clear("offline");
    else if (!refused) notices.show("offline", trouble);
    else {
      const { id } = refused.base;
      const discard = () =>
        void log.discard((record) => ("base" in record ? record.base.id : record.id) === id);
      notices.show(
        "offline",
        trouble,
        { label: "Keep them", run: () => notices.clear("offline") },
        { label: "Discard them", run: discard },
      );
    }
  };

  log.onChange.push(update);
  sync.onTried = update;
  sync.onOvertaken = () => notices.show("remark", OVERTAKEN);
  sync.onForgotten = (isOwn) => {
    isForgotten ||= isOwn;
    if (isOwn)
      notices.show("offline", FORGOTTEN, {
        label: "Reload",
        run: () => location.assign(`/${table.view.game}`),
      });
    else notices.show("remark", DROPPED);
  };
  update();
  void sender.start();
  whenOfflineReady(() => (root.dataset.offlineReady = String(log.isDurable)));
  void catchUpWithFirstRelease(table);
  window.addEventListener("online", () => void catchUpWithFirstRelease(table));
}

/** @param {Table} table */
async function catchUpWithFirstRelease(table) {
  const { games, isStale } = await sendFirstReleaseMoves();
  if (isStale) table.notices.show("remark", TOO_LATE);
  if (!games.includes(table.view.id)) return;
  table.session.amend({ saved: true });
  table.sync.report(0);
}

// Says quietly when play has to wait for the server, and speaks up when it is at risk or was not taken.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { whenHintsKept, whenOfflineReady } from "../../../install/register.js";
import { speaker } from "../../../rules/sentences.js";
import { showAddress } from "../../frame/address-bar.js";
import { Status } from "./status.js";

/** @import { Table } from "../../table.js" */

const say = speaker(catalogue.saving);

/** @param {Table} table */
export function install(table) {
  const { root, notices, sync } = table;
  const { log, sender } = sync;
  const status = new Status();
  let isForgotten = false;
  let said = "";

  const update = () => {
    root.dataset.unsent = String(log.unsent);
    if (isForgotten) return;
    const refused = log.batches.find(({ refusal }) => refusal);
    const trouble = refused
      ? `${say("refused")} ${refused.refusal}`
      : (sender.isHeldUp && (sender.obstacle ?? (log.isDurable ? "" : say("not_kept")))) || "";
    if (trouble) status.clear();
    else if (sender.isHeldUp) status.kept();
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
        { label: say("keep"), run: () => notices.clear("offline") },
        { label: say("discard"), run: discard },
      );
    }
  };

  log.onChange.push(update);
  sync.onTried = () => {
    update();
    // Not as soon as the log is empty, since it may have been dropped.
    if (log.unsent === 0) status.saved();
  };
  sync.onOvertaken = () => notices.show("remark", say("overtaken"));
  sync.onForgotten = (isOwn) => {
    isForgotten ||= isOwn;
    status.clear();
    if (!isOwn) return void notices.show("remark", say("dropped"));
    // The address may name a game that is gone.
    showAddress(table.view.game);
    notices.show("offline", say("forgotten"), { label: say("reload"), run: () => location.reload() });
  };
  update();
  void sender.start();
  whenOfflineReady(() => (root.dataset.offlineReady = String(log.isDurable)));
  void table.adviserClient.firstStart.then(() =>
    whenHintsKept(table.adviserClient.addresses, () => (root.dataset.hintsReady = "true")),
  );
}

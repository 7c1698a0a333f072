// The sheet with all that a player can pass on: a daily result, a result to beat, the deal, the replay and the position.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { find, setUpDialog } from "../../../lib/dom.js";
import { formatWinningTime } from "../../../lib/durations.js";
import { Rejection, request } from "../../../lib/http.js";
import { layoutText } from "../../../rules/layout-text.js";
import { speaker } from "../../../rules/sentences.js";
import { nameOf } from "../../frame/address-bar.js";
import { challengeLink } from "../comparing/challenge.js";
import { isWholeDeal } from "../comparing/own-best.js";
import { CopyField } from "./copy-field.js";

/** @import { Share, View } from "../../../lib/protocol.js" */
/** @import { Table } from "../../table.js" */

const say = speaker(catalogue.sharing);

/** @param {Table} table */
export function setUpShare(table) {
  const dialog = find(".share", HTMLDialogElement);
  const result = new CopyField("result");
  const challenge = new CopyField("challenge");
  const deal = new CopyField("deal");
  const replay = new CopyField("replay");
  const layout = new CopyField("layout");

  const fill = async () => {
    const { view } = table;
    const hasReplay = view.can_undo || view.win;
    result.show(dailyResult(view, table.root.dataset.ownMode));
    const toBeat = isWholeDeal(table.session.game.state) && challengeLink(view);
    challenge.show(toBeat ? location.origin + toBeat : null);
    deal.show(dealLink(view));
    replay.show(hasReplay ? "" : null);
    layout.show(layoutText(table.session.game.play.now.position));
    if (!hasReplay) return;
    const [link, note] = await replayLink(table, view);
    if (table.view === view) replay.show(link, note);
  };

  for (const place of [".deals", ".afterwards"]) {
    const opener = find(`${place} [data-open="share"]`, HTMLButtonElement);
    opener.addEventListener("click", fill);
    setUpDialog(dialog, opener);
  }
  table.onArrival.push(() => dialog.open && void fill());
}

/**
 * The server makes it, since only the server has a win's line once the table has moved on.
 * @param {Table} table
 * @param {View} view
 * @returns {Promise<[link: string | null, note: string]>}
 */
async function replayLink({ sync }, view) {
  try {
    if (!(await sync.isConfirmed())) return [null, say("link_needs_connection")];
    /** @type {Share} */
    const { replay } = await request(`/games/${view.id}/share`, {});
    return replay ? [location.origin + replay, ""] : [null, say("too_long")];
  } catch (error) {
    return [null, error instanceof Rejection ? error.message : say("link_needs_connection")];
  }
}

/** @param {View} view */
function dealLink({ game, deal, mode }) {
  return deal ? `${location.origin}/${game}/${deal}${mode ? `?auto=${mode}` : ""}` : null;
}

/**
 * @param {View} view
 * @param {string | undefined} ownMode The game's own building mode, which goes without saying.
 */
function dailyResult(view, ownMode) {
  const { game, daily, win } = view;
  if (!daily || !win) return null;
  const time = formatWinningTime(win.clock_ms);
  const help = win.helped ? "helped" : "unaided";
  const isOtherMode = view.mode && win.mode !== ownMode;
  return [
    nameOf(view),
    say(isOtherMode ? `won_${help}_in_mode` : `won_${help}`, {
      time,
      moves: win.moves,
      mode: win.mode ?? "",
    }),
    `${location.origin}/${game}/daily/${daily}`,
  ].join("\n");
}

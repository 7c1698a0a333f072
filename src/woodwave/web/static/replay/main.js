// Starts a replay and its review from what the page carries and what this browser has kept.

import { Board } from "../board/board.js";
import { Motion } from "../board/motion.js";
import { layoutOf } from "../board/layouts.js";
import { replayedId } from "../install/offline-copies.js";
import { find } from "../lib/dom.js";
import { CommandLog } from "../saving/command-log.js";
import { TAG } from "../saving/profile.js";
import { MoveHighlight } from "../table/features/solver/move-highlight.js";
import { isNews } from "../table/session/opening.js";
import { setUpCopy, setUpPlayOn } from "./actions.js";
import { framesOf } from "./frames.js";
import { showHeading } from "./heading.js";
import { recallPlace, rememberPlace } from "./place.js";
import { awaitServer } from "./review/awaiting-server.js";
import { setUpHindsight } from "./review/hindsight.js";
import { setUpReview } from "./review/review.js";
import { heldReplay, shownReplay } from "./shown.js";
import { Timeline } from "./timeline.js";

/** @import { Replay } from "../lib/protocol.js" */
/** @import { ShownReplay } from "./shown.js" */

const root = find(".replay", HTMLElement);
/** @type {Replay | null} The service worker's copy of the page carries none. */
const served = JSON.parse(find("#replay", HTMLScriptElement).text);
const id = replayedId(new URL(location.href));
const log = new CommandLog(TAG);
if (id) await log.read();
const local = id && (await log.games()).find((game) => game.id === id);
const held = local && (!served || isNews(local, log)) ? heldReplay(local.state) : null;
const shown = held ?? (served && shownReplay(served));
if (shown) show(shown);
else location.replace("/history");

/** @param {ShownReplay} replay */
function show(replay) {
  if (!served) showHeading(replay);
  const motion = new Motion(() => {});
  const frames = framesOf(replay.play);
  find(".timeline input", HTMLInputElement).max = String(frames.length - 1);
  const place = recallPlace();
  const first = frames.find(({ cursor }) => cursor === place) ?? frames[0];
  const board = new Board(find(".board", HTMLElement), first.piles, layoutOf(replay.play.game), motion);
  const timeline = new Timeline(frames, first, board, motion);
  rememberPlace(timeline.cursor);
  timeline.onShow.push(() => rememberPlace(timeline.cursor));

  if (id && held) awaitServer(log, id);
  else {
    const askForReview = setUpReview(replay, frames, timeline, new MoveHighlight(root, board));
    setUpHindsight(replay, timeline, askForReview);
  }
  setUpPlayOn(replay, timeline);
  if (replay.link) setUpCopy(replay.link);
  else document.querySelector("#copy")?.remove();
  root.setAttribute("aria-busy", "false");
}

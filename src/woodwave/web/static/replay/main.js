// Starts a replay and its review from what the page carries.

import { Board } from "../board/board.js";
import { Motion } from "../board/motion.js";
import { layoutOf } from "../board/layouts.js";
import { find } from "../lib/dom.js";
import { GAMES } from "../rules/games.js";
import { MoveHighlight } from "../table/features/solver/move-highlight.js";
import { setUpCopy, setUpPlayOn } from "./actions.js";
import { framesOf } from "./frames.js";
import { recallPlace, rememberPlace } from "./place.js";
import { setUpHindsight } from "./review/hindsight.js";
import { setUpReview } from "./review/review.js";
import { Timeline } from "./timeline.js";

/** @import { Replay } from "../lib/protocol.js" */

const root = find(".replay", HTMLElement);
/** @type {Replay} */
const replay = JSON.parse(find("#replay", HTMLScriptElement).text);
const layout = layoutOf(GAMES[replay.game]);

const motion = new Motion(() => {});
const frames = framesOf(replay);
const place = recallPlace();
const first = frames.find(({ cursor }) => cursor === place) ?? frames[0];
const board = new Board(find(".board", HTMLElement), first.piles, layout, motion);
const timeline = new Timeline(frames, first, board, motion);
rememberPlace(timeline.cursor);
timeline.onShow.push(() => rememberPlace(timeline.cursor));

setUpReview(replay, frames, timeline, new MoveHighlight(root, board));
setUpHindsight(replay, timeline);
setUpPlayOn(replay, timeline);
if (replay.link) setUpCopy(replay.link);
root.setAttribute("aria-busy", "false");

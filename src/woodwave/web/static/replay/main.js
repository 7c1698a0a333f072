// Starts a replay from what the page carries.

import { Board } from "../table/board.js";
import { find } from "../table/dom.js";
import { Motion } from "../table/motion.js";
import { framesOf } from "./frames.js";
import { setUpCopy, setUpPlayOn } from "./onward.js";
import { setUpReview } from "./review.js";
import { Timeline } from "./timeline.js";

/** @import { Layout } from "../table/types.js" */
/** @import { Replay } from "./types.js" */

const root = find(".replay", HTMLElement);
/** @type {Replay} */
const replay = JSON.parse(find("#replay", HTMLScriptElement).text);
/** @type {{layout: Layout}} */
const { layout } = await import(root.dataset.layout ?? "");

const motion = new Motion(() => {});
const board = new Board(find(".board", HTMLElement), replay.piles, layout, motion);
const timeline = new Timeline(framesOf(replay), board, motion);

setUpReview(replay, timeline);
setUpPlayOn(replay, timeline);
if (replay.link) setUpCopy(replay.link);
root.setAttribute("aria-busy", "false");

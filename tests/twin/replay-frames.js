// Prints the frames that the replay page makes of each record.
// Usage: node replay-frames.js < {"games": [...], "replays": [...]}

import process from "node:process";
import { json } from "node:stream/consumers";

import { framesOf } from "#static/replay/frames.js";
import { shownReplay } from "#static/replay/shown.js";
import { addGame } from "#static/rules/games.js";

const { games, replays } = await json(process.stdin);
games.forEach(addGame);
const shown = replays.map(shownReplay).map(({ play, mode, won }) => ({ mode, won, frames: framesOf(play) }));
process.stdout.write(JSON.stringify(shown));

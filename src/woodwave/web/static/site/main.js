// What every page but a table does: it tells the time zone, and sends whatever a table left unsent.

import "./time-zone.js";
import "./todays-offers.js";
import { whenOfflineReady } from "../install/register.js";
import { changeAppearance } from "../lib/appearance.js";
import { showGamesSince } from "../player/games-since.js";
import { CommandLog } from "../saving/command-log.js";
import { inherit } from "../saving/inheriting.js";
import { TAG, profile } from "../saving/profile.js";
import { Sender } from "../saving/sender.js";
import { sendKeptFeedback } from "./outbox.js";

const copiedAt = Number(document.documentElement.dataset.copiedAt);
// A page from the cache was made before the player's latest choices, or for no player at all.
const { preferences, unsent } = profile();
const isCopy = copiedAt || !document.querySelector('meta[name="player-tag"]');
changeAppearance(isCopy ? preferences : unsent.preferences);
whenOfflineReady();
sendKeptFeedback();

const log = new CommandLog(TAG);
await log.read();
if (!isCopy) await inherit(log);
if (document.querySelector('meta[name="shows-results"]')) await showGamesSince(log, copiedAt || null);
await new Sender(log, {}).start();

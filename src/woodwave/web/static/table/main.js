// Starts the table from what the page carries and what this browser has kept.

import catalogue from "../../../sentences.json" with { type: "json" };
import { speaker } from "../rules/sentences.js";
import "../site/time-zone.js";
import { changeAppearance } from "../lib/appearance.js";
import { find } from "../lib/dom.js";
import { CommandLog } from "../saving/command-log.js";
import { inherit } from "../saving/inheriting.js";
import { TAG, learnHabits, profile } from "../saving/profile.js";
import { sendKeptFeedback } from "../site/outbox.js";
import * as access from "./features/access/index.js";
import { challengeOf } from "./features/comparing/challenge.js";
import * as comparing from "./features/comparing/index.js";
import * as guide from "./features/guide/index.js";
import * as offline from "./features/offline/index.js";
import * as settings from "./features/settings/index.js";
import * as sharing from "./features/sharing/index.js";
import * as waste from "./features/waste/index.js";
import { labelPage } from "./frame/address-bar.js";
import { showChoices } from "./frame/menu.js";
import { migrateUnsentMoves } from "./migration.js";
import { Dealer } from "./session/dealer.js";
import { isNews, openGame } from "./session/opening.js";
import { Shelf } from "./session/shelf.js";
import { Table } from "./table.js";

/** @import { GameState, TablePreferences } from "../lib/protocol.js" */

const say = speaker(catalogue.table);

/** @param {string} name A page from the cache knows no player, and carries null for all but the defaults. */
const carried = (name) => JSON.parse(find(`script#${name}`, HTMLScriptElement).text);

const root = find(".table", HTMLElement);
const { game: slug = "", catalogue: dealsAddress = "" } = root.dataset;
/** @type {GameState | null} */
const served = carried("state");

if (served) learnHabits({ preferences: carried("preferences"), ...carried("habits") });
/** @type {TablePreferences} */
const preferences = { ...carried("preferences"), ...profile().preferences };
changeAppearance(preferences);
showChoices(preferences);

const migrationRemark = await migrateUnsentMoves();
const log = new CommandLog(TAG);
await log.read();
await inherit(log);
const local = (await log.games()).filter(({ state }) => state.game === slug);
const played = local.map(({ state }) => state).filter(({ saved }) => saved);
const dealer = new Dealer(slug, dealsAddress, played);
const { game, remark = migrationRemark ?? root.dataset.notice } = await openGame(
  slug,
  served,
  local,
  log,
  dealer,
);
log.keep(game.state);

const shelf = new Shelf(carried("open-games"));
shelf.learn(local, (each) => !served || isNews(each, log));

const table = new Table(root, { game, preferences, log, dealer, shelf });
labelPage(table.view);
for (const feature of [settings, access, sharing, offline, guide, waste, comparing]) feature.install(table);
void dealer.prepare();
sendKeptFeedback();

const [unfinished] = shelf.unfinished;
if (remark) {
  table.notices.show("remark", remark);
} else if (!game.state.saved && unfinished && !challengeOf(game.state.id)) {
  const { id, deal } = unfinished;
  table.notices.show("remark", say(deal ? "deal_is_kept" : "custom_is_kept", { deal: deal ?? "" }), {
    label: say("resume"),
    run: () => location.assign(`/${slug}?id=${id}`),
  });
}

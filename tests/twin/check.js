// Puts each question of a transcript to the twin, and stops at the first answer that differs from Python's.
// Usage: node check.js PACKAGE_FOLDER < TRANSCRIPT

import assert from "node:assert/strict";
import { readFileSync, writeSync } from "node:fs";
import process from "node:process";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

import { gameToResume, wantedBy } from "#static/table/session/address.js";

import { layoutFaults } from "../static/support/layouts.js";

// The folder is an argument so that a test can check a copy in which it has changed a rule.
const folder = process.argv[2];
const load = (path) => import(pathToFileURL(`${folder}/web/static/${path}.js`));
const { parseCatalogue, parseDailyDeals, dealsToDraw, LAST_CHANCE_DEAL } = await load("play/catalogue");
const { dailyDeal, dailyId } = await load("play/daily");
const { finishingMoves } = await load("play/finish");
const { SavedGame } = await load("play/saved-game");
const { viewOf } = await load("play/view");
const { MODES, build } = await load("rules/automatic");
const { DamagedRecordError, IllegalMoveError, WoodwaveError } = await load("rules/errors");
const { GAMES, addGame } = await load("rules/games");
const { layoutText } = await load("rules/layout-text");
const { Move } = await load("rules/moves");
const { legalMoves, objection } = await load("rules/objections");

const listOf = (slug) => readFileSync(`${folder}/games/${slug}/deals.txt`, "ascii");
const catalogueOf = (slug) => parseCatalogue(listOf(slug));

let game;

function shown(next) {
  game = next;
  const { now } = game.play;
  return {
    layout: layoutText(now.position),
    legal: legalMoves(now.position).map(String),
    automatic: Object.fromEntries(MODES.map((mode) => [mode, build(now.position, mode)[1].map(String)])),
    finish: finishingMoves(now).map(String),
    // Adding 0 turns -0, which JSON cannot write, into 0.
    best: now.best.map((measure) => measure + 0),
    view: viewOf(game),
    state: game.state,
  };
}

function catching(expected, kind, answer) {
  try {
    return answer();
  } catch (error) {
    if (error instanceof expected) return { [kind]: error.message };
    throw error;
  }
}

const ANSWERS = {
  learn(described) {
    const { piles, defaultMode, hasModes } = addGame(described);
    return { piles, defaultMode, hasModes };
  },
  layOut: (slug) => layoutFaults(GAMES[slug]),
  daily({ game, day, attempt, played }) {
    const catalogue = catalogueOf(game);
    return catching(WoodwaveError, "refused", () => {
      const { deal, isByWeek } = dailyDeal(parseDailyDeals(listOf(game)), day, played);
      return [deal, catalogue.get(deal), dailyId(game, day, attempt, isByWeek)];
    });
  },
  draw: ({ game, level, played }) => dealsToDraw(catalogueOf(game), level, new Set(played)),
  lastChanceDeal: () => LAST_CHANCE_DEAL,
  resume: ({ address, states, now }) =>
    gameToResume(wantedBy(new URL(address, "http://site"), ""), null, states, now)?.id ?? null,
  begin: (beginning) => shown(SavedGame.begin(beginning, beginning.created_at)),
  restore: (state) => catching(DamagedRecordError, "damaged", () => shown(SavedGame.restore(state))),
  command: (command) => catching(IllegalMoveError, "refused", () => shown(game.apply(command))),
  why: ([source, target, count]) => objection(game.play.now.position, new Move(source, target, count)),
};

let agreed = 0;
for await (const line of createInterface({ input: process.stdin })) {
  const entry = JSON.parse(line);
  const before = game;
  try {
    assert.deepEqual(ANSWERS[entry.ask](entry.with), entry.answer);
  } catch (error) {
    const question = `${entry.ask} ${JSON.stringify(entry.with)}`;
    const layout = before ? layoutText(before.play.now.position) : "";
    const report = `The twin (+) differs from Python (-) on ${question}\n${layout}\n${error.stack}`;
    // Python reads only once it has stopped writing, so this must fit in the pipe.
    writeSync(1, report.slice(0, 4000));
    process.exit(1);
  }
  agreed++;
}
writeSync(1, `${agreed} answers agree\n`);

// Puts questions to the browser's coach and solver, and writes their answers with the time that each took.
// Usage: node advise.js < GAMES_AND_QUESTIONS

import { readFileSync } from "node:fs";
import process from "node:process";
import { text } from "node:stream/consumers";

import { Adviser } from "#static/adviser/adviser.js";
import built from "#static/adviser/built/games.json" with { type: "json" };
import { practiceRequest, requestFor } from "#static/adviser/requests.js";
import { Playthrough } from "#static/play/playthrough.js";
import { addGame } from "#static/rules/games.js";

const PACKAGE = new URL("../../src/woodwave/", import.meta.url);

function load(path) {
  const { buffer } = new Uint8Array(readFileSync(new URL(path, PACKAGE)));
  return path.endsWith(".wasm") ? new WebAssembly.Module(buffer) : buffer;
}

const answers = [];
for (const { described, questions } of JSON.parse(await text(process.stdin))) {
  const { slug } = addGame(described);
  const files = Object.entries(built[slug]).map(([name, path]) => [name, load(path)]);
  const adviser = await Adviser.of(slug, Object.fromEntries(files));
  let known = null;
  for (const { question, record, moves, played, stock_seen } of questions) {
    const play = Playthrough.resume(record);
    const started = process.cpuUsage();
    const request = question ? requestFor(question, play) : practiceRequest(play, moves, played, stock_seen);
    const found = adviser.answer(structuredClone(request), known);
    const { user, system } = process.cpuUsage(started);
    answers.push({ answer: found.answer, seconds: (user + system) / 1e6, bytes: adviser.bytesUsed });
    ({ known } = found);
  }
}
process.stdout.write(JSON.stringify(answers));

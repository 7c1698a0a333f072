// Prints what the twin makes of each text: a position, a refusal, or null for a board that it leaves to Python.
// Usage: node read-layouts.js < {"games": [...], "texts": [[table, text], ...]}

import process from "node:process";
import { json } from "node:stream/consumers";

import { LayoutError } from "#static/rules/errors.js";
import { GAMES, addGame } from "#static/rules/games.js";
import { readLayout } from "#static/rules/layout-reading.js";
import { layoutText } from "#static/rules/layout-text.js";

function reading([table, text]) {
  try {
    const position = readLayout(text, GAMES[table]);
    return position && layoutText(position);
  } catch (error) {
    if (error instanceof LayoutError) return error.message;
    throw error;
  }
}

const { games, texts } = await json(process.stdin);
games.forEach(addGame);
process.stdout.write(JSON.stringify(texts.map(reading)));

// A script of its own, so that the first card does not wait for the reader of layout text. paste.js loads it.
// It has its own copy of the rules, so only plain data goes between the two.

import { LayoutError } from "../../../rules/errors.js";
import { GAMES } from "../../../rules/games.js";
import { readLayout } from "../../../rules/layout-reading.js";
import { layoutText } from "../../../rules/layout-text.js";

/**
 * @typedef {{game: string, layout: string} | {fault: string} | null} Reading Null for another program's board.
 * @typedef {(text: string, unlessNamed: string) => Reading} Reader
 */

/** @type {Reader} */
function read(text, unlessNamed) {
  try {
    const position = readLayout(text, GAMES[unlessNamed]);
    return position && { game: position.game.slug, layout: layoutText(position) };
  } catch (error) {
    if (error instanceof LayoutError) return { fault: error.message };
    throw error;
  }
}

document.dispatchEvent(new CustomEvent("layout-reader", { detail: read }));

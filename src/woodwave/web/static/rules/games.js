// The games that this page knows.

import { Game } from "./game.js";

/** @import { Description } from "./description.js" */
/** @typedef {{slug: string, description: Description, parent: string | null}} Described */

/** @type {Record<string, Game>} */
export const GAMES = {};

/** @param {Described} described */
export function addGame({ slug, description, parent }) {
  return (GAMES[slug] = new Game(slug, description, parent));
}

// web/rendering/assets.py puts these at the head of this file. A test adds its own.
/** @type {{BUILT_IN_GAMES?: Described[]}} */ (globalThis).BUILT_IN_GAMES?.forEach(addGame);

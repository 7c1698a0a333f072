// The list of games.

import { BlondesAndBrunettes } from "./blondes-and-brunettes.js";
import { Canfield } from "./canfield.js";
import { Flow } from "./flow.js";
import { FreeCell } from "./freecell.js";
import { Scorpion } from "./scorpion.js";
import { WaveMotion } from "./wave-motion.js";
import { Wood } from "./wood.js";

/** @import { Game } from "../game.js" */

const ALL = [Wood, WaveMotion, Flow, BlondesAndBrunettes, Canfield, Scorpion, FreeCell].map(
  (Rules) => new Rules(),
);

/** @type {Record<string, Game>} */
export const GAMES = Object.fromEntries(ALL.map((game) => [game.slug, game]));

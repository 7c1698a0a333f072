// Each game's layout, by the game's name in addresses.

import { layout as blondesAndBrunettes } from "./layouts/blondes-and-brunettes.js";
import { layout as canfield } from "./layouts/canfield.js";
import { layout as flow } from "./layouts/flow.js";
import { layout as freecell } from "./layouts/freecell.js";
import { layout as scorpion } from "./layouts/scorpion.js";
import { layout as waveMotion } from "./layouts/wave-motion.js";
import { layout as wood } from "./layouts/wood.js";

/** @import { Layout } from "./types.js" */

/** @type {Record<string, Layout>} */
export const LAYOUTS = {
  "blondes-and-brunettes": blondesAndBrunettes,
  canfield,
  flow,
  freecell,
  scorpion,
  "wave-motion": waveMotion,
  wood,
};

// Wave Motion: a reserve never has more than its seven cards.

import { waveLayout } from "./shared/wave-family.js";

export const layout = waveLayout(7);

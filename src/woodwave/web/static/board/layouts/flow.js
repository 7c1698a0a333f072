// Flow: Wave Motion's table, with room for the reserves to grow.

import { waveLayout } from "./shared/wave-family.js";

export const layout = waveLayout(9);

// Wood: eight columns.

import { woodLayout } from "./shared/wood-family.js";

export const layout = woodLayout(8);

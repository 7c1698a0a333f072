// Blondes and Brunettes: Wood's table with nine columns.

import { woodLayout } from "./shared/wood-family.js";

export const layout = woodLayout(9);

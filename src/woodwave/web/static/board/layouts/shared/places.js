// Captioned piles that several games have.

/** @import { Place } from "../../types.js" */

/** @satisfies {Partial<Place>} */
export const FOUNDATION = { caption: "needs" };
/** @satisfies {Partial<Place>} */
export const STOCK = { caption: "count", label: "Stock" };
/** @satisfies {Partial<Place>} */
export const WASTE = { caption: "count", label: "Waste" };
/** @satisfies {Partial<Place>} */
export const RESERVE = { caption: "count", label: "Reserve" };

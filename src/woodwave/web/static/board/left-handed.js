// Turns any plan into its left-handed twin.

/** @import { Place, Plan, Spacing } from "./types.js" */

/**
 * Piles of one kind change sides as a block. Within it they keep their order, so columns are
 * still counted from the left, and fans keep their direction, so their indices still show.
 * @param {Plan} plan
 * @param {Spacing} spacing
 * @returns {Plan}
 */
export function mirror(plan, spacing) {
  const entries = Object.entries(plan.places);
  const mirrored = entries.map(([id, place]) => {
    const block = entries.filter(([other]) => other[0] === id[0]).map(([, each]) => each);
    const left = Math.min(...block.map(({ x }) => x));
    const right = Math.max(...block.map((each) => each.x + widthOf(each, spacing)));
    return [id, { ...place, x: plan.width - right + place.x - left }];
  });
  return { ...plan, places: Object.fromEntries(mirrored) };
}

/**
 * @param {Place} place One that fans to the right must have a `reach` or a number `fanned`.
 * @param {Spacing} spacing
 */
function widthOf({ fan, reach, fanned = 1 }, { right }) {
  return fan === "right" ? (reach ?? 1 + (fanned - 1) * right) : 1;
}

// Which pile lies beside, above or below another on the screen.

/** @import { Geometry } from "../../../board/geometry.js" */

/**
 * The next pile in reading order. A row leads on to the next, so that every pile is reached.
 * @param {Geometry} geometry
 * @param {string} pile
 * @param {1 | -1} step
 */
export function beside({ sites, card }, pile, step) {
  const order = [...sites]
    .sort(([, a], [, b]) => (Math.abs(a.y - b.y) < card.height / 4 ? a.x - b.x : a.y - b.y))
    .map(([id]) => id);
  return order.at((order.indexOf(pile) + step) % order.length) ?? pile;
}

/**
 * The nearest pile in a lower row, or a higher one.
 * @param {Geometry} geometry
 * @param {string} pile
 * @param {1 | -1} step
 */
export function across({ sites, card }, pile, step) {
  const from = sites.get(pile) ?? { x: 0, y: 0 };
  const [nearest] = [...sites]
    .map(([id, { x, y }]) => ({ id, aside: Math.abs(x - from.x), ahead: (y - from.y) * step }))
    .filter(({ ahead }) => ahead >= card.height / 4)
    .sort((a, b) => 2 * (a.aside - b.aside) + a.ahead - b.ahead);
  return nearest?.id;
}

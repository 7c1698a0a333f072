// What is wrong with a game's table, on any screen.

import { fan } from "#static/board/fan.js";
import { fit, overlap } from "#static/board/geometry.js";
import { layoutOf } from "#static/board/layouts.js";

/** The room that the frame leaves on a desktop, a tablet, and two phones held each way. */
const BOARDS = [
  [1384, 820],
  [750, 890],
  [354, 500],
  [722, 380],
  [314, 430],
  [470, 310],
];
const ARRANGEMENTS = [{}, { leftHanded: true }, { largeFaces: true }];
const LONG_PILE = { cards: Array(20).fill("KS"), run: 1 };

/** The piles that have no place, leave the board or lie over one another, with every fan at its longest. */
export function layoutFaults(game) {
  return BOARDS.flatMap(([width, height]) =>
    ARRANGEMENTS.flatMap((arrangement) =>
      faultsOf(game, fit(layoutOf(game), width, height, arrangement)).map(
        (fault) => `${fault} at ${width} x ${height} ${Object.keys(arrangement)}`,
      ),
    ),
  );
}

function faultsOf(game, geometry) {
  const { width, height, card, sites } = geometry;
  const boxes = [...sites].map(([id, site]) => {
    const last = site.fan ? fan(LONG_PILE, site, geometry).at(-1) : site;
    const { x, y } = site;
    return { id, x, y, width: last.x - x + card.width, height: last.y - y + card.height };
  });
  // Places are rounded to whole pixels, and a card's height is not.
  const outside = boxes.filter(
    (box) => box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height + 0.5,
  );
  const pairs = boxes.flatMap((box, i) => boxes.slice(i + 1).map((other) => [box, other]));
  return [
    ...game.piles.filter((id) => !sites.has(id)).map((id) => `${id} has no place`),
    ...outside.map(({ id }) => `${id} is outside`),
    ...pairs
      .filter(([a, b]) => overlap(a, b) > 0 && !(a.id[0] === b.id[0] && sites.get(b.id).tucked))
      .map(([a, b]) => `${a.id} meets ${b.id}`),
  ];
}

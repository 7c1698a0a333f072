// Where the cards of a deal go.

import { ACE, rankOf } from "./cards.js";
import { STOCK } from "./piles.js";
import { Position } from "./position.js";

/**
 * @import { Card } from "./cards.js"
 * @import { Game } from "./game.js"
 * @import { Pile } from "./piles.js"
 */

/**
 * Deals the cards of a full pack, given in the order drawn.
 * @type {(game: Game, shuffled: Card[]) => Position}
 */
export function arrange(game, shuffled) {
  const { deal, foundations, cells, reserves, columns } = game.description;
  let drawn = shuffled.map((card) => game.inItsSuits(card));
  let base = ACE;
  /** @type {Record<Pile, Card[]>} */
  const piles = Object.fromEntries(game.piles.map((pile) => [pile, []]));
  if (foundations.dealt === "all") {
    if (game.dealsBase) base = rankOf(drawn[0]);
    const bases = drawn.filter((card) => rankOf(card) === base);
    for (const [place, pile] of game.foundations.entries()) piles[pile].push(bases[place]);
    drawn = drawn.filter((card) => rankOf(card) !== base);
  }
  const shares = {
    reserves: reserves.cards,
    columns: columns.cards,
    cells: Array(cells.dealt).fill(1),
    foundations: foundations.dealt === "one" ? [1] : [],
  };
  let next = 0;
  for (const kind of deal) {
    for (let row = 0; row < Math.max(...shares[kind]); row++) {
      for (const [place, share] of shares[kind].entries()) {
        if (row < share) piles[game[kind][place]].push(drawn[next++]);
      }
    }
  }
  if (foundations.dealt === "one") base = rankOf(piles[game.foundations[0]][0]);
  return Position.of(game, { ...piles, [STOCK]: drawn.slice(next).reverse() }, base, columns.face_down);
}

// Where every card lies.

import { IllegalMoveError } from "./errors.js";

/**
 * @import { Card } from "./cards.js"
 * @import { Game } from "./game.js"
 * @import { Move } from "./moves.js"
 * @import { Pile } from "./piles.js"
 */

/** Positions share their piles, so nothing in one may be changed. */
export class Position {
  /**
   * @param {Game} game
   * @param {number} base
   * @param {Card[][]} piles In the order of the game's piles.
   * @param {Card[]} faceDown Cards that lie face down in columns, in a game of one deck.
   */
  constructor(game, base, piles, faceDown = []) {
    this.game = game;
    this.base = base;
    this.piles = piles;
    this.faceDown = faceDown;
  }

  /**
   * A pile's cards from bottom to top.
   * @param {Pile} pile
   */
  at(pile) {
    return this.piles[this.game.index[pile]];
  }

  /**
   * How many cards these piles hold together.
   * @param {Pile[]} piles
   */
  count(...piles) {
    return piles.reduce((sum, pile) => sum + (this.at(pile)?.length ?? 0), 0);
  }

  /** @returns {boolean} */
  get won() {
    return this.game.isWon(this);
  }

  /** @returns {Move[]} */
  legalMoves() {
    return this.game.legalMoves(this);
  }

  /**
   * The position after this one move, with no automatic building.
   * @type {(move: Move) => Position}
   */
  play(move) {
    const objection = this.game.objection(this, move);
    if (objection) throw new IllegalMoveError(objection);
    return this.game.apply(this, move);
  }

  /**
   * A copy with other cards on some piles. No rule is checked.
   * @param {Record<Pile, Card[]>} changed
   */
  withPiles(changed) {
    const piles = [...this.piles];
    for (const pile in changed) piles[this.game.index[pile]] = changed[pile];
    return new Position(this.game, this.base, piles, this.faceDown);
  }

  /** @param {Card[]} faceDown */
  withFaceDown(faceDown) {
    return new Position(this.game, this.base, this.piles, faceDown);
  }
}

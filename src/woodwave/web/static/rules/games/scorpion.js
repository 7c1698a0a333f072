// Scorpion: any face-up card moves, with all that covers it.

import { KING, SUIT_LENGTH, rankOf, top } from "../cards.js";
import { Game, across, transfer } from "../game.js";
import { Move } from "../moves.js";
import { DOWN_IN_SUIT } from "../orders.js";
import { STOCK, TABLEAU, numbered } from "../piles.js";
import { say } from "../sentences.js";

const STOCK_SIZE = 3;
const COLUMNS_WITH_HIDDEN_CARDS = 4;
const HIDDEN_DEPTH = 3;

export class Scorpion extends Game {
  constructor() {
    super({
      slug: "scorpion",
      title: "Scorpion",
      piles: [...numbered(TABLEAU, 7), STOCK],
      columnOrder: DOWN_IN_SUIT,
    });
  }

  /**
   * Seven rows of seven, with the bottom three cards of the first four columns face down.
   * @override
   * @type {Game["arrange"]}
   */
  arrange(drawn) {
    const piles = across(drawn.slice(0, -STOCK_SIZE), this.columns);
    const hidden = this.columns
      .slice(0, COLUMNS_WITH_HIDDEN_CARDS)
      .flatMap((column) => piles[column].slice(0, HIDDEN_DEPTH));
    return this.position({ ...piles, [STOCK]: drawn.slice(-STOCK_SIZE).reverse() }).withFaceDown(hidden);
  }

  /**
   * Won when four columns each hold a whole suit in order, face up.
   * @override
   * @type {Game["isWon"]}
   */
  isWon({ piles, faceDown, base }) {
    return (
      !faceDown.length &&
      piles.every(
        (cards) =>
          !cards.length ||
          (cards.length === SUIT_LENGTH && this.columnOrder.runLength(cards, base) === SUIT_LENGTH),
      )
    );
  }

  /**
   * Cards seen, and cards that lie on the next of their suit.
   * @override
   * @type {Game["progress"]}
   */
  progress(position) {
    const inOrder = this.columns.flatMap((column) =>
      position
        .at(column)
        .filter(
          (card, place, cards) => place && this.columnOrder.allows(card, cards[place - 1], position.base),
        ),
    );
    return [-position.count(STOCK), -position.faceDown.length, inOrder.length];
  }

  /**
   * The cards on top come along in whatever order.
   * @override
   * @type {Game["groupObjection"]}
   */
  groupObjection(position, source, count) {
    return position.faceDown.includes(top(position.at(source), count)) ? say("face_down") : null;
  }

  /**
   * Onto the next higher card of the suit, or a king into an empty column.
   * @override
   * @type {Game["placingObjection"]}
   */
  placingObjection(position, move) {
    if (!position.count(move.target) && rankOf(top(position.at(move.source), move.count)) !== KING) {
      return say("gap_takes_king");
    }
    return this.buildingObjection(position, move);
  }

  /**
   * A face-down card that comes to the top turns over.
   * @override
   * @type {Game["apply"]}
   */
  apply(position, move) {
    const after = super.apply(position, move);
    const uncovered = after.at(move.source).at(-1);
    return after.withFaceDown(after.faceDown.filter((card) => card !== uncovered));
  }

  /**
   * Deals the stock face up to the first three columns.
   * @override
   * @type {Game["useStock"]}
   */
  useStock(position) {
    for (const column of this.columns.slice(0, STOCK_SIZE)) {
      position = transfer(position, new Move(STOCK, column));
    }
    return position;
  }

  /**
   * With every card in sight: a run that joins its suit, or a king's run that steps off other cards.
   * @override
   * @type {Game["obviousMove"]}
   */
  obviousMove(position) {
    if (position.faceDown.length || position.count(STOCK)) return null;
    for (const source of this.columns) {
      const count = this.columnOrder.runLength(position.at(source), position.base);
      for (const target of count ? this.columns : []) {
        const move = new Move(source, target, count);
        const changesSomething = position.count(target) || count < position.count(source);
        if (changesSomething && !this.dropObjection(position, move)) return move;
      }
    }
    return null;
  }
}

// What every game shares. A game fills in its deal and its objections; the rest follows from them.

import { nextAutomaticMove } from "./automatic.js";
import { ACE, aRank, rankOf, top } from "./cards.js";
import { Move, USE_STOCK } from "./moves.js";
import { UP_IN_SUIT } from "./orders.js";
import { CELL, FOUNDATION, RESERVE, STOCK, TABLEAU, WASTE, kindOf } from "./piles.js";
import { Position } from "./position.js";
import { PILE_NOUNS, say } from "./sentences.js";

/**
 * @import { Mode } from "../lib/protocol.js"
 * @import { Card } from "./cards.js"
 * @import { Order } from "./orders.js"
 * @import { Pile } from "./piles.js"
 */

/**
 * @typedef {object} Traits
 * @property {string} slug
 * @property {string} title
 * @property {Pile[]} piles
 * @property {Order} columnOrder
 * @property {Order} [foundationOrder]
 * @property {number} [decks]
 * @property {boolean} [dealsBase]
 * @property {boolean} [takeBacks]
 * @property {Mode} [defaultMode]
 * @property {string} [columnNoun]
 *
 * @typedef {(position: Position, source: Pile, count: number) => string | null} LiftObjection
 * @typedef {(position: Position, move: Move) => string | null} MoveObjection
 */

const FEW_CARDS = 12;

/** The rules of one game. It holds no state: every method is given a position. */
export class Game {
  /** @param {Traits} traits */
  constructor(traits) {
    this.slug = traits.slug;
    this.title = traits.title;
    this.piles = traits.piles;
    this.columnOrder = traits.columnOrder;
    this.foundationOrder = traits.foundationOrder ?? UP_IN_SUIT;
    this.decks = traits.decks ?? 1;
    this.dealsBase = traits.dealsBase ?? false;
    this.takeBacks = traits.takeBacks ?? false;
    this.defaultMode = traits.defaultMode ?? "safe";
    this.index = Object.fromEntries(this.piles.map((pile, place) => [pile, place]));
    this.foundations = this.pilesOf(FOUNDATION);
    this.reserves = this.pilesOf(RESERVE);
    this.columns = this.pilesOf(TABLEAU);
    this.hasFoundations = this.foundations.length > 0;
    this.names = this.piles.map((pile) => {
      const kind = kindOf(pile);
      const noun = (kind === TABLEAU && traits.columnNoun) || PILE_NOUNS[kind];
      return say(this.pilesOf(kind).length > 1 ? "numbered_pile" : "only_pile", {
        noun,
        number: pile.slice(1),
      });
    });
  }

  // The table

  /**
   * The piles of these kinds, in layout order.
   * @param {string[]} kinds
   */
  pilesOf(...kinds) {
    return this.piles.filter((pile) => kinds.includes(kindOf(pile)));
  }

  /**
   * As a player says it: "column 3", "the waste".
   * @param {Pile} pile
   */
  pileName(pile) {
    return this.names[this.index[pile]];
  }

  /**
   * The position with these piles, and the others empty. No rule is checked.
   * @type {(piles: Record<Pile, Card[]>, base?: number) => Position}
   */
  position(piles, base = ACE) {
    const inOrder = this.piles.map((pile) => piles[pile] ?? []);
    return new Position(this, base, inOrder);
  }

  /**
   * Deals the cards, given in the order drawn.
   * @type {(drawn: Card[]) => Position}
   */
  arrange() {
    return abstract();
  }

  /**
   * The pile as the player sees it, with null for each hidden card.
   * @type {(position: Position, pile: Pile) => (Card | null)[]}
   */
  visible(position, pile) {
    return position
      .at(pile)
      .map((card) => (pile === STOCK || position.faceDown.includes(card) ? null : card));
  }

  /**
   * Whether every card is on a foundation, unless the game has another goal.
   * @type {(position: Position) => boolean}
   */
  isWon(position) {
    return position.piles.every((cards, place) => place < this.foundations.length || !cards.length);
  }

  /**
   * Measures that rise on the way to a win. A game is stuck once none can reach a new high.
   * @type {(position: Position) => number[]}
   */
  progress(position) {
    return [
      position.count(...this.foundations),
      -position.count(...this.reserves),
      -position.count(WASTE, STOCK),
      -position.count(STOCK),
    ];
  }

  // Which moves are legal

  /**
   * Why the move is not allowed, in the player's words, or null if it is.
   * @type {MoveObjection}
   */
  objection(position, move) {
    const pile = [move.source, move.target].find((each) => !(each in this.index));
    if (pile) return say(pile === STOCK ? "no_stock" : "no_such_pile", { game: this.title, pile });
    if (position.won) return say("already_won");
    if (move.usesStock) return this.stockObjection(position);
    return this.liftObjection(position, move.source, move.count) ?? this.dropObjection(position, move);
  }

  /**
   * The moves that meet no objection.
   * @type {(position: Position) => Move[]}
   */
  legalMoves(position) {
    if (position.won) return [];
    const moves = [];
    for (const source of this.piles) {
      // Whatever stops some cards from being lifted stops more of them too.
      const cards = position.at(source);
      for (let count = 1; count <= cards.length && !this.liftObjection(position, source, count); count++) {
        for (const target of this.piles) {
          if (!this.follows(position, top(cards, count), target)) continue;
          const move = new Move(source, target, count);
          if (!this.dropObjection(position, move)) moves.push(move);
        }
      }
    }
    if (STOCK in this.index && !this.stockObjection(position)) moves.push(USE_STOCK);
    return moves;
  }

  /**
   * Whether the card continues or starts that pile. No game lets it go elsewhere.
   * @type {(position: Position, card: Card, pile: Pile) => boolean}
   */
  follows(position, card, pile) {
    const below = position.at(pile).at(-1);
    if (kindOf(pile) !== FOUNDATION) return !below || this.columnOrder.allows(card, below, position.base);
    return below ? this.foundationOrder.allows(card, below, position.base) : rankOf(card) === position.base;
  }

  /**
   * Why these cards cannot be picked up, wherever they are going.
   * @type {LiftObjection}
   */
  liftObjection(position, source, count) {
    const held = position.at(source).length;
    if (source === STOCK) return say("from_stock");
    if (!held) return say("no_card", { pile: this.pileName(source) });
    if (count < 1 || count > held) return say("too_few_cards", { count, pile: this.pileName(source), held });
    if (!this.takeBacks && kindOf(source) === FOUNDATION) return say("no_take_backs");
    return count > 1 ? this.groupObjection(position, source, count) : null;
  }

  /**
   * Why cards that can be picked up cannot be put down there.
   * @type {MoveObjection}
   */
  dropObjection(position, move) {
    const { source, target } = move;
    if (source === target) return say("same_pile");
    if (kindOf(target) === FOUNDATION) {
      if (move.isTakeBack) return say("between_foundations");
      if (move.count > 1) return say("group_to_foundation");
      return this.foundationObjection(position, top(position.at(source)), target);
    }
    if (target === WASTE || target === STOCK) return this.nothingPlaced(target);
    return this.placingObjection(position, move);
  }

  /**
   * The objection of a pile that takes no cards.
   * @param {Pile} pile
   */
  nothingPlaced(pile) {
    return say("nothing_placed", { pile: this.pileName(pile) });
  }

  /** @type {(position: Position, card: Card, foundation: Pile) => string | null} */
  foundationObjection(position, card, foundation) {
    const below = position.at(foundation).at(-1);
    if (below) return this.foundationOrder.objection(card, below, position.base);
    return rankOf(card) === position.base ? null : say("empty_foundation", { rank: aRank(position.base) });
  }

  /**
   * Why the moving cards do not follow the target's top card in the columns' order.
   * @type {MoveObjection}
   */
  buildingObjection(position, { source, target, count }) {
    const below = position.at(target).at(-1);
    return below ? this.columnOrder.objection(top(position.at(source), count), below, position.base) : null;
  }

  /**
   * Why the top so many cards are not a run.
   * @type {LiftObjection}
   */
  runObjection(position, source, count) {
    if (this.columnOrder.runLength(position.at(source), position.base) >= count) return null;
    return say(this.columnOrder.inSuit ? "not_a_run_in_suit" : "not_a_run_alternating");
  }

  /** @type {(position: Position) => string | null} */
  stockObjection(position) {
    return position.count(STOCK) ? null : say("no_redeal");
  }

  /**
   * Why these two or more cards cannot be picked up together.
   * @type {LiftObjection}
   */
  groupObjection() {
    return abstract();
  }

  /**
   * Why the cards cannot go on that column, reserve or cell.
   * @type {MoveObjection}
   */
  placingObjection() {
    return abstract();
  }

  // What a move does

  /**
   * The position after a move that is known to be legal.
   * @type {(position: Position, move: Move) => Position}
   */
  apply(position, move) {
    return move.usesStock ? this.useStock(position) : transfer(position, move);
  }

  /**
   * Turns one card onto the waste, unless the game uses its stock another way.
   * @type {(position: Position) => Position}
   */
  useStock(position) {
    return transfer(position, new Move(STOCK, WASTE));
  }

  /**
   * A move that takes no thought. If such moves alone win, nothing is left to decide.
   * @type {(position: Position) => Move | null}
   */
  obviousMove(position) {
    const unplayed = position.count(WASTE, STOCK);
    if (unplayed > FEW_CARDS && position.count(STOCK)) return null;
    const canTurn = unplayed && !this.stockObjection(position);
    return nextAutomaticMove(position, "always") ?? (canTurn ? USE_STOCK : null);
  }

  /**
   * The piles whose top card may go up by itself.
   * @type {(mode: Mode) => Pile[]}
   */
  automaticSources() {
    return this.pilesOf(CELL, RESERVE, TABLEAU, WASTE);
  }
}

/** @returns {never} */
function abstract() {
  throw new TypeError("Each game has its own.");
}

/**
 * Carries cards from one pile to another, in their order. No rule is checked.
 * @type {(position: Position, move: Move) => Position}
 */
export function transfer(position, { source, target, count }) {
  const cards = position.at(source);
  return position.withPiles({
    [source]: cards.slice(0, -count),
    [target]: [...position.at(target), ...cards.slice(-count)],
  });
}

/**
 * Deals the cards row by row across the piles.
 * @type {(drawn: Card[], piles: Pile[]) => Record<Pile, Card[]>}
 */
export function across(drawn, piles) {
  return Object.fromEntries(
    piles.map((pile, place) => [pile, drawn.filter((_, order) => order % piles.length === place)]),
  );
}

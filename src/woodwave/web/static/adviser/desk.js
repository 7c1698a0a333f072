// What every question about one game needs: its units, its records, and its cards as the engine writes them.

import { Move, USE_STOCK } from "../rules/moves.js";
import { RANKS, SUITS, SUIT_LENGTH, rankOf } from "../rules/cards.js";
import { STOCK, WASTE } from "../rules/piles.js";
import contract from "./built/contract.json" with { type: "json" };
import { ADDRESS, recordAt } from "./records.js";

/**
 * @import { Mode } from "../lib/protocol.js"
 * @import { Card } from "../rules/cards.js"
 * @import { Game } from "../rules/game.js"
 * @import { Compiled } from "./records.js"
 * @import { Layout } from "./requests.js"
 * @import { Units } from "./units.js"
 */

const AS_IN_THE_FILE =
  "features turn contenders reply neatness step_cost calibrations real_shares second output";

export class Desk {
  /** @type {Compiled} It is set up afresh when the mode changes. */
  #coach = null;
  /** @type {Mode | null} */
  #coachsMode = null;
  #data;

  /**
   * @param {Game} game
   * @param {Units} units
   * @param {Record<string, ArrayBuffer>} data
   */
  constructor(game, units, data) {
    this.game = game;
    this.units = units;
    this.solver = recordAt("solver", { buffer: data.solver });
    // It remembers searches from one question to the next.
    this.advice = units.newRecord("advice");
    this.#data = data;
    // The engine always has a waste and a stock.
    this.piles = [...game.piles.filter((pile) => pile !== WASTE && pile !== STOCK), WASTE, STOCK];
  }

  /** @param {Mode} mode */
  prepareCoach(mode) {
    const buffer = this.#data[`network-${mode}`] ?? this.#data.network;
    if (!buffer || mode === this.#coachsMode) return;
    if (this.#coach) this.units.releaseFrom(this.#coach);
    const [coach, network] = [this.units.newRecord("coach"), recordAt("network", { buffer })];
    const [{ first, steps }, weights] = [network, coach.first];
    const width = first.length / steps.length;
    for (let place = 0; place < first.length; place += 1) {
      weights[place] = first[place] * steps[Math.floor(place / width)];
    }
    for (const name of AS_IN_THE_FILE.split(" ")) coach[name] = network[name];
    Object.assign(coach, {
      rules: this.solver.rules,
      mode: modeCode(mode),
      question: contract.constants.coach.SET_UP,
    });
    this.units.run("coach", coach);
    [this.#coach, this.#coachsMode] = [coach, mode];
  }

  /**
   * The fields of a `SIGHT`.
   * @param {Layout} sight
   */
  sight(sight) {
    const coach = this.#coach?.[ADDRESS] ?? 0;
    return { solver: this.solver, coach, mode: modeCode(sight.mode), seen: this.state(sight) };
  }

  /**
   * The fields of a `STATE`.
   * @param {Layout} layout
   */
  state(layout) {
    const { base, hidden } = layout;
    const cards = this.spots(layout).map(({ card }) =>
      card
        ? 4 * ((rankOf(card) - base + SUIT_LENGTH) % SUIT_LENGTH) + SUITS.indexOf(card[1])
        : contract.unknownCard,
    );
    const starts = [0];
    for (let pile = 0; pile < contract.mostPiles; pile += 1) {
      starts.push(starts[pile] + this.#cardsOn(layout, this.piles[pile]).length);
    }
    return { cards, starts, base, hidden: [...Array(this.solver.rules.first_column).fill(0), ...hidden] };
  }

  /**
   * Each card with its pile, in the order of a state.
   * @param {Layout} layout
   */
  spots(layout) {
    return this.piles.flatMap((pile) => {
      const spots = this.#cardsOn(layout, pile).map((card) => ({ card, pile }));
      return pile === STOCK ? spots.reverse() : spots;
    });
  }

  /** @type {(layout: Layout, pile: string) => (Card | null)[]} */
  #cardsOn = (layout, pile) => layout.piles[this.game.index[pile]] ?? [];

  /**
   * @param {number} code
   * @param {number} base
   */
  card(code, base) {
    return RANKS[((code >> 2) + base - 1) % SUIT_LENGTH] + SUITS[code & 3];
  }

  /** @param {number} code */
  move(code) {
    return code ? new Move(this.piles[code & 255], this.piles[(code >> 8) & 255], code >> 16) : USE_STOCK;
  }

  /** @param {Move} move */
  moveCode({ source, target, count, usesStock }) {
    return usesStock ? 0 : this.piles.indexOf(source) | (this.piles.indexOf(target) << 8) | (count << 16);
  }
}

/** @param {Mode} mode */
export function modeCode(mode) {
  return contract.modes.indexOf(mode);
}

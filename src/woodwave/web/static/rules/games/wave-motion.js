// Wave Motion, by David Bernazzani: clear eight reserves onto eight build piles.

import { top } from "../cards.js";
import { Game, across } from "../game.js";
import { Move } from "../moves.js";
import { DOWN_IN_SUIT } from "../orders.js";
import { RESERVE, TABLEAU, kindOf, numbered } from "../piles.js";
import { say } from "../sentences.js";

/** @import { Traits } from "../game.js" */

export class WaveMotion extends Game {
  /** @param {Partial<Traits>} [traits] What a relative changes. */
  constructor(traits) {
    super({
      slug: "wave-motion",
      title: "Wave Motion",
      piles: [...numbered(RESERVE, 8), ...numbered(TABLEAU, 8)],
      columnOrder: DOWN_IN_SUIT,
      columnNoun: say("build_pile"),
      ...traits,
    });
  }

  /**
   * Row by row across the reserves.
   * @override
   * @type {Game["arrange"]}
   */
  arrange(drawn) {
    return this.position(across(drawn, this.reserves));
  }

  /**
   * Won when every card has left the reserves.
   * @override
   * @type {Game["isWon"]}
   */
  isWon(position) {
    return !position.count(...this.reserves);
  }

  /**
   * A build pile is always one run, so any top part of it moves.
   * @override
   * @type {Game["groupObjection"]}
   */
  groupObjection(_, source) {
    return kindOf(source) === RESERVE ? say("only_top_of_reserve") : null;
  }

  /**
   * Build piles build down in suit, and an empty one takes anything.
   * @override
   * @type {Game["placingObjection"]}
   */
  placingObjection(position, move) {
    if (kindOf(move.target) === RESERVE) return say("nothing_on_reserve");
    return this.buildingObjection(position, move);
  }

  /**
   * A move that starts no new run; or any card, once there is no choice or room for every card.
   * @override
   * @type {Game["obviousMove"]}
   */
  obviousMove(position) {
    const reserves = this.reserves.filter((pile) => position.count(pile));
    const runs = this.columns.filter((pile) => position.count(pile));
    /** @param {string} target */
    const runFor = (target) => runs.find((pile) => this.follows(position, position.at(pile)[0], target));
    for (const target of runs) {
      const run = runFor(target);
      if (run) return new Move(run, target, position.count(run));
      const source = reserves.find((pile) => this.follows(position, top(position.at(pile)), target));
      if (source) return new Move(source, target);
    }
    const empty = this.columns.filter((pile) => !position.count(pile));
    const noChoice = reserves.length === 1 || position.count(...reserves) <= empty.length;
    const source = reserves.find((pile) => noChoice || runFor(pile));
    return source && empty.length ? new Move(source, empty[0]) : null;
  }
}

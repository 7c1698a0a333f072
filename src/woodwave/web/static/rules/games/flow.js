// Flow: Wave Motion with building on the reserves.

import { RESERVE, kindOf } from "../piles.js";
import { say } from "../sentences.js";
import { WaveMotion } from "./wave-motion.js";

/** @import { Game } from "../game.js" */

export class Flow extends WaveMotion {
  constructor() {
    super({ slug: "flow", title: "Flow" });
  }

  /**
   * Runs move together, off a reserve too.
   * @override
   * @type {Game["groupObjection"]}
   */
  groupObjection(position, source, count) {
    return this.runObjection(position, source, count);
  }

  /**
   * A reserve is built on like a build pile, for as long as it has cards.
   * @override
   * @type {Game["placingObjection"]}
   */
  placingObjection(position, move) {
    if (kindOf(move.target) === RESERVE && !position.count(move.target)) return say("reserve_stays_empty");
    return this.buildingObjection(position, move);
  }
}

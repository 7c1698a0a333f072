// FreeCell: every card face up, and four cells to hold cards in.

import { Game, across } from "../game.js";
import { DOWN_ALTERNATING, UP_IN_SUIT } from "../orders.js";
import { CELL, FOUNDATION, TABLEAU, kindOf, numbered } from "../piles.js";
import { say } from "../sentences.js";

/** @import { MoveObjection } from "../game.js" */

const CELLS = numbered(CELL, 4);

export class FreeCell extends Game {
  constructor() {
    super({
      slug: "freecell",
      title: "FreeCell",
      piles: [...numbered(FOUNDATION, 4), ...CELLS, ...numbered(TABLEAU, 8)],
      columnOrder: DOWN_ALTERNATING,
      foundationOrder: UP_IN_SUIT,
    });
  }

  /**
   * Row by row across the columns.
   * @override
   * @type {Game["arrange"]}
   */
  arrange(drawn) {
    return this.position(across(drawn, this.columns));
  }

  /**
   * Only a run moves together.
   * @override
   * @type {Game["groupObjection"]}
   */
  groupObjection(position, source, count) {
    return this.runObjection(position, source, count);
  }

  /**
   * A cell holds one card. A run moves as far as the empty cells and columns could carry it.
   * @override
   * @type {Game["placingObjection"]}
   */
  placingObjection(position, move) {
    if (kindOf(move.target) === CELL) {
      return position.count(move.target) || move.count > 1 ? say("cell_is_full") : null;
    }
    return this.buildingObjection(position, move) ?? this.roomObjection(position, move);
  }

  /** @type {MoveObjection} */
  roomObjection(position, { target, count }) {
    const cells = CELLS.length - position.count(...CELLS);
    const columns = this.columns.filter((column) => column !== target && !position.count(column)).length;
    const most = (cells + 1) * 2 ** columns;
    if (count <= most) return null;
    return say("no_room", {
      cards: counted(most, "cards"),
      count,
      cells: counted(cells, "cells"),
      columns: counted(columns, position.count(target) ? "columns" : "other_columns"),
    });
  }
}

/** @type {(count: number, things: "cards" | "cells" | "columns" | "other_columns") => string} */
function counted(count, things) {
  return say(count === 1 ? `${things}_one` : `${things}_many`, { count: count || say("none") });
}

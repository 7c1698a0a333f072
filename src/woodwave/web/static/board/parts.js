// How each kind of pile looks in a game, as blocks that a plan puts together.

import catalogue from "../../../sentences.json" with { type: "json" };
import { STOCK, WASTE } from "../rules/piles.js";
import { speaker } from "../rules/sentences.js";
import { above, beside, gap, moved } from "./blocks.js";
import { DEAL_STEP } from "./fan.js";
import { CARD_HEIGHT } from "./geometry.js";

/** @import { Game } from "../rules/game.js" */
/** @import { Place, Plan as Block, Spacing } from "./types.js" */

const say = speaker(catalogue.board);

// Lettering has a least size, so over small cards a caption is wider than its pile. These are in pixels.
const WASTE_CAPTION = 64;
const RESERVE_CAPTION = 73;
const SUITS_CAPTION = 82;
/** Above piles, in a game with no captions. */
const MARGIN = 0.1;
/** Between two rows of fans. */
const ROW_GAP = 0.16;
const MOST_FANNED = 3;
/** A stock of more deals than this lies tighter. */
const MOST_DEALS = 5;
/** Between a fan that runs towards another pile, and that pile. */
const CLEARANCE = 0.1;
/** A reserve of more cards than this lies tighter. */
const DEEPEST_RESERVE = 10;

export class Parts {
  /**
   * @param {Game} game
   * @param {Spacing} spacing
   */
  constructor(game, spacing) {
    const { foundations, reserves } = game.description;
    this.game = game;
    this.spacing = spacing;
    /** Elsewhere a foundation's top card says plainly what comes next. */
    this.showsNeeds = game.dealsBase || foundations.build === "alternating";
    /** The room above each pile. */
    const hasCaptions = this.showsNeeds || game.takesSuits || game.reserves.length || STOCK in game.index;
    this.head = hasCaptions ? spacing.caption : MARGIN;
    this.hasOneReserve = game.reserves.length === 1;
    this.reservesAreFanned = game.reserves.length > 0 && !reserves.face_down;
    this.reserveDepth = Math.min(Math.max(1, ...reserves.cards), DEEPEST_RESERVE);
  }

  foundations(rows = 1) {
    const { foundations, takesSuits } = this.game;
    const place = {
      wholeSuit: takesSuits,
      ...(this.showsNeeds && { caption: /** @type {const} */ ("needs") }),
    };
    const block = this.#grid(foundations, rows, place);
    if (takesSuits) Object.assign(block.places.f1, { caption: "suits", group: "f" });
    return block;
  }

  /** The finished suits in one fan, in which each shows its king. */
  suits() {
    const { foundations } = this.game;
    const block = this.#pile("f1", { wholeSuit: true }, SUITS_CAPTION);
    const first = block.places.f1;
    for (const [i, id] of foundations.entries()) {
      block.places[id] = { ...first, y: first.y + i * this.spacing.down, tucked: true };
    }
    block.places.f1 = { ...first, caption: "suits", group: "f", centred: true };
    return { ...block, height: this.head + this.fanLength("down", foundations.length) };
  }

  /**
   * The stock over the first column and the waste over the second, with felt as far as the foundations.
   * The waste comes round, so it needs no count. Over a small stock there is room only for the number.
   */
  handOverColumns() {
    const { pitch, pixel } = this.spacing;
    const { s, w } = beside([this.stock(), this.waste("right")]).places;
    const left = (pitch - 1) / 2;
    const reach = Math.min(this.fanLength("right", MOST_FANNED), 1 + pitch - 2 * CLEARANCE);
    const width = (this.game.columns.length - this.game.foundations.length) * pitch;
    const places = {
      ...(s && { s: { ...s, x: left, label: WASTE_CAPTION * pixel > pitch ? "" : s.label } }),
      ...(w && { w: { ...w, x: left + pitch, caption: undefined, reach } }),
    };
    return { width, height: this.head + CARD_HEIGHT, places };
  }

  cells(rows = 1) {
    return this.#grid(this.game.cells, rows, { mark: "free" });
  }

  /** @param {"down" | "right"} [fan] Which way its deals lie, if it has several. */
  stock(fan = "right") {
    if (!(STOCK in this.game.index)) return gap();
    if (this.game.countsDeals) {
      const reach = (fan === "down" ? CARD_HEIGHT : 1) + (MOST_DEALS - 1) * DEAL_STEP;
      const deal = this.game.columns.length;
      return this.#pile(STOCK, { caption: "deals", fan, deal, reach }, WASTE_CAPTION, reach);
    }
    const { redeal, to } = this.game.description.stock;
    /** @type {Partial<Place>} */
    const stock = { caption: "count", label: say("stock"), ...(redeal && { mark: "redeal" }) };
    if (to === "waste") return this.#pile(STOCK, stock, WASTE_CAPTION);
    const reach = 1 + this.spacing.right;
    return this.#pile(STOCK, { ...stock, fan: "right", fanned: MOST_FANNED, reach }, WASTE_CAPTION, reach);
  }

  /** @param {"down" | "right"} fan Which way the cards of one turn lie, if there are several. */
  waste(fan) {
    if (!(WASTE in this.game.index)) return gap();
    const { redeal, turn } = this.game.description.stock;
    const fanned = Math.min(turn, MOST_FANNED);
    // Where the stock turns only once, what lies buried in the waste decides the game.
    /** @type {Partial<Place>} */
    const waste = {
      caption: "count",
      label: say("waste"),
      readable: !redeal,
      ...(turn > 1 && { fan, fanned }),
    };
    return this.#pile(WASTE, waste, WASTE_CAPTION, this.fanLength(fan, fanned));
  }

  /**
   * The reserve of a game that has just one.
   * @param {"down" | "right" | null} fan
   * @param {number} [longest]
   */
  reserve(fan, longest = Infinity) {
    if (!this.hasOneReserve) return gap();
    /** @type {Partial<Place>} */
    const reserve = { caption: "count", label: say("reserve") };
    if (!fan) return this.#pile("r1", reserve, RESERVE_CAPTION);
    const length = Math.min(this.fanLength(fan, this.reserveDepth), longest);
    const reach = fan === "right" ? length : undefined;
    return this.#pile("r1", { ...reserve, fan, reach }, RESERVE_CAPTION, length);
  }

  /**
   * The reserves of a game that has several.
   * @param {number} rows
   * @param {number} growth For how many more cards there is room, if they are built on.
   */
  reserves(rows, growth) {
    const { reserves, description } = this.game;
    if (reserves.length < 2) return gap();
    const depth = this.reserveDepth + (description.reserves.build ? growth : 0);
    const block = this.reservesAreFanned
      ? this.#fans(reserves, rows, this.fanLength("down", depth))
      : this.#grid(reserves, rows, {});
    Object.assign(block.places.r1, { caption: "count", label: say("reserves"), group: "r" });
    return block;
  }

  /**
   * @param {number} rows
   * @param {number} length The least that a column needs.
   */
  columns(rows, length) {
    const { columns, reserves, description } = this.game;
    const block = this.#fans(columns, rows, length);
    if (description.columns.lift === "suit-run" && description.columns.build !== "suit") {
      for (const place of Object.values(block.places)) place.shaded = true;
    }
    // Only a caption tells them from a row of reserves.
    const label = description.goal === "columns" ? say("build_piles") : say("columns");
    if (reserves.length > 1) Object.assign(block.places.t1, { caption: "label", label, group: "t" });
    return block;
  }

  /**
   * @param {"down" | "right"} fan
   * @param {number} cards
   */
  fanLength(fan, cards) {
    return (fan === "down" ? CARD_HEIGHT : 1) + (cards - 1) * this.spacing[fan];
  }

  /** @type {(id: string, place: Partial<Place>, caption?: number, length?: number) => Block} */
  #pile(id, place, caption = 0, length = 1) {
    const { pitch, pixel } = this.spacing;
    const isAcross = place.fan === "right";
    const width = Math.max((isAcross ? length : 1) + pitch - 1, caption * pixel);
    return {
      width,
      height: this.head + (place.fan === "down" ? length : CARD_HEIGHT),
      places: { [id]: { ...place, x: ((isAcross ? pitch : width) - 1) / 2, y: this.head } },
    };
  }

  /** @type {(ids: string[], rows: number, place: Partial<Place>) => Block} */
  #grid(ids, rows, place) {
    return above(inRows(ids, rows).map((row) => beside(row.map((id) => this.#pile(id, place)))));
  }

  /** @type {(ids: string[], rows: number, length: number) => Block} */
  #fans(ids, rows, length) {
    const blocks = inRows(ids, rows).map((row, place) => {
      // A lower row has no caption, and runs to the table's edge, where it may lie a little tighter.
      const least = place ? Math.max(CARD_HEIGHT, length - this.spacing.down + ROW_GAP) : length;
      const block = beside(row.map((id) => this.#pile(id, { fan: "down" }, 0, least)));
      return place ? moved(block, 0, ROW_GAP - this.head) : block;
    });
    return above(blocks);
  }
}

/** @type {(ids: string[], rows: number) => string[][]} */
function inRows(ids, rows) {
  const each = Math.ceil(ids.length / rows);
  return Array.from({ length: rows }, (_, row) => ids.slice(row * each, (row + 1) * each));
}

// What each key does while the table has the focus. templates/table/access.html lists them.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { isWasteOpen } from "../../../lib/appearance.js";
import { keyOf } from "../../../lib/keys.js";
import { STOCK, parseMove } from "../../../lib/moves.js";
import { speaker } from "../../../rules/sentences.js";
import { announce } from "./announcements.js";
import { reading, wholeTable } from "./descriptions.js";
import { isClosed } from "./labels.js";
import { across, beside } from "./neighbours.js";

/** @import { Surface } from "../../types.js" */
/** @import { Cursor } from "./cursor.js" */

const say = speaker(catalogue.access);

/** The letters of the piles' notation, each of which goes to its kind of pile. */
const KINDS = ["f", "c", "r", "t", "w", "s"];
const COLUMNS = "t";
const REPEATING = /^(arrow.*|d|u|y|n)$/;

export class Keyboard {
  /** The kind of pile that a digit goes to: columns, unless the last key named another. */
  #kind = COLUMNS;
  #table;
  #cursor;

  /** @type {Record<string, (shift: boolean) => void>} */
  #actions = {
    arrowleft: () => this.#sideways(-1),
    arrowright: () => this.#sideways(1),
    arrowup: (shift) => this.#vertically(-1, shift),
    arrowdown: (shift) => this.#vertically(1, shift),
    home: () => this.#cursor.go(this.#cursor.pile, this.#cursor.depthOf(this.#cursor.pile)),
    end: () => this.#cursor.go(this.#cursor.pile),
    enter: () => this.#choose(),
    " ": () => this.#choose(),
    escape: () => {
      this.#table.selection.putBack();
      this.#table.board.spread(null);
      this.#cursor.draw();
    },
    m: () => this.#bestMove(),
    n: (shift) => this.#nextChance(shift ? -1 : 1),
    d: () => this.#draw(),
    l: () => this.#lookThroughWaste(),
    u: () => this.#press('[data-action="undo"]', say("nothing_to_undo")),
    y: () => this.#press('[data-action="redo"]', say("nothing_to_redo")),
    h: (shift) => this.#press(shift ? '[data-question="hint"]' : ".ask-hint"),
    o: () => this.#press('[data-question="chance"], [data-question="verdict"]'),
    j: () => this.#playHint(),
    p: () => {
      const { board, view, piles } = this.#table;
      const pile = piles.find(({ id }) => id === this.#cursor.pile);
      if (pile) announce(reading(view, pile, isClosed(board, pile.id) ? 1 : Infinity));
    },
    a: () => {
      const { view, piles } = this.#table;
      announce(wholeTable({ ...view, piles }, (pile) => this.#cursor.depthOf(pile)));
    },
  };

  /**
   * @param {Surface} table
   * @param {Cursor} cursor
   */
  constructor(table, cursor) {
    this.#table = table;
    this.#cursor = cursor;
    cursor.element.addEventListener("keydown", (event) => this.#keyDown(event));
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event);
    const action = this.#actions[key];
    if (!action && !KINDS.includes(key) && !/^\d$/.test(key)) return;
    event.preventDefault();
    if (event.repeat && !REPEATING.test(key)) return;
    const kind = this.#kind;
    this.#kind = COLUMNS;
    if (action) action(event.shiftKey);
    else if (KINDS.includes(key)) this.#goToKind(key);
    else this.#goTo(`${kind}${Number(key) || 10}`);
  }

  /** @param {string | undefined} pile */
  #goTo(pile) {
    if (pile && this.#table.board.elementOf(pile)) this.#cursor.go(pile);
    else announce(say("no_such_pile"));
  }

  /** @param {string} kind */
  #goToKind(kind) {
    const piles = this.#table.piles.map(({ id }) => id).filter((id) => id.startsWith(kind));
    if (piles.length > 1) this.#kind = kind;
    this.#goTo(piles[(piles.indexOf(this.#cursor.pile) + 1) % piles.length]);
  }

  /** @param {1 | -1} step */
  #sideways(step) {
    this.#cursor.go(beside(this.#table.board.geometry, this.#cursor.pile, step));
  }

  /**
   * @param {1 | -1} step
   * @param {boolean} skipCards
   */
  #vertically(step, skipCards) {
    const { board, selection } = this.#table;
    const { pile, count } = this.#cursor;
    // Cards are put down on a pile as a whole.
    const isByPile = skipCards || (selection.grip && selection.grip.source !== pile);
    const next = count - step;
    if (!isByPile && next >= 1 && next <= this.#cursor.depthOf(pile)) return this.#cursor.go(pile, next);
    const other = across(board.geometry, pile, step);
    return other ? this.#cursor.go(other) : this.#cursor.go(pile, count);
  }

  /**
   * Go to the next pile that takes the selected cards, or else the next card that can move.
   * @param {1 | -1} step
   */
  #nextChance(step) {
    const { selection, view } = this.#table;
    const cursor = this.#cursor;
    const grips = selection.grip
      ? selection.accepting.map((source) => ({ source, count: 1 }))
      : view.legal.map((move) => parseMove(move) ?? { source: STOCK, count: 1 });
    const chances = [...new Map(grips.map((grip) => [`${grip.source} ${grip.count}`, grip])).values()];
    const here = chances.findIndex(({ source, count }) => source === cursor.pile && count === cursor.count);
    const next = chances.at(here < 0 ? 0 : (here + step) % chances.length);
    if (next) cursor.go(next.source, next.count);
    else announce(selection.grip ? say("no_pile_takes_it") : say("no_card_can_move"));
  }

  #choose() {
    const { selection } = this.#table;
    const { pile, grip } = this.#cursor;
    if (!grip && !selection.grip && pile !== STOCK) announce(say("nothing_to_pick_up"));
    else selection.choose(pile, grip);
  }

  #bestMove() {
    const grip = this.#table.selection.grip ?? this.#cursor.grip;
    if (!grip) return this.#choose();
    this.#cursor.count = 1;
    return this.#table.submit({ action: "tap", grip });
  }

  #draw() {
    if (this.#table.board.elementOf(STOCK)) this.#table.submit({ action: "move", move: STOCK });
    else announce(say("no_stock"));
  }

  #lookThroughWaste() {
    if (!document.querySelector(".open-waste")) announce(say("no_waste"));
    else if (isWasteOpen()) this.#press(".open-waste");
    else announce(say("waste_is_closed"));
  }

  #playHint() {
    const move = this.#table.root.dataset.hint;
    if (move) this.#table.submit({ action: "move", move });
    else announce(say("no_hint_yet"));
  }

  /**
   * @param {string} selector
   * @param {string} [excuse] What to say if the button is disabled, or the page has none.
   */
  #press(selector, excuse = "") {
    const button = document.querySelector(selector);
    if (button instanceof HTMLButtonElement && !button.disabled) button.click();
    else announce(excuse);
  }
}

// The table's board, input and session around one position, with no clock and nothing saved.

import { Board } from "../board/board.js";
import { layoutOf } from "../board/layouts.js";
import { Motion } from "../board/motion.js";
import { find } from "../lib/dom.js";
import { STOCK, holds, parseMove, targetsOf } from "../lib/moves.js";
import { Marks } from "../table/features/coach/marks.js";
import { MoveHighlight } from "../table/features/solver/move-highlight.js";
import { Notices } from "../table/frame/notices.js";
import { Pointer } from "../table/input/pointer.js";
import { Selection } from "../table/input/selection.js";
import { Session } from "../table/session/session.js";
import { gameAt, withoutMadeUpCards } from "./position.js";

/** @import { Grip } from "../lib/moves.js" */
/** @import { ExerciseView, View } from "../lib/protocol.js" */
/** @import { Preferences } from "../table/session/preferences.js" */
/** @import { Arrival } from "../table/table.js" */
/** @import { Command, Deal, Intent } from "../table/types.js" */

export class PracticeTable {
  notices = new Notices(this);
  selection = new Selection(this);
  /** @type {Arrival[]} */
  onArrival = [];
  /** @type {(() => void)[]} */
  onRender = [];
  /** @type {string | null} Why no card may move just now. */
  objection = null;
  /** @type {View} As it is shown. */
  view;
  root;
  preferences;
  /** @type {Board} */
  board;
  highlight;
  marks;
  #session;
  #motion;
  #pointer;
  #exercise;

  /**
   * @param {HTMLElement} root
   * @param {ExerciseView} exercise
   * @param {Preferences} preferences
   */
  constructor(root, exercise, preferences) {
    this.root = root;
    this.preferences = preferences;
    this.#exercise = exercise;
    const noClock = { elapsed: 0 };
    this.#session = new Session(gameAt(exercise), noClock, {
      played: () => {},
      arrived: (view, _before, cause) => this.#arrive(view, cause),
      refused: ({ reason }, tapped) => {
        if (tapped) for (const card of this.board.cardsIn(tapped)) this.#motion.shake(card);
        if (reason) this.notices.show("remark", reason);
      },
    });
    this.view = this.#shown(this.#session.view, null);
    this.#motion = new Motion(() => this.#settle());
    this.board = new Board(
      find(".board", HTMLElement),
      this.piles,
      layoutOf(this.#session.game.play.game),
      this.#motion,
    );
    this.highlight = new MoveHighlight(root, this.board);
    this.marks = new Marks(this.board);
    this.#pointer = new Pointer(this.board, this.#motion, {
      submit: (intent) => this.submit(intent),
      tapped: (pile, grip) => this.#tap(pile, grip),
      isHolding: () => this.selection.grip !== null,
      lifted: () => this.selection.clear(),
      accepting: (grip) => (!this.objection && holds(this.piles, grip) ? targetsOf(this.view, grip) : []),
      released: () => {
        this.selection.refresh();
        this.#settle();
      },
    });
    this.#render();
  }

  get piles() {
    return this.view.piles;
  }

  /** The player's own moves since the position was set up. */
  get moves() {
    const { steps, cursor } = this.#session.game.play;
    return steps.slice(1, cursor).map((step) => step.split(" ")[0]);
  }

  /** @param {Intent} intent */
  submit(intent) {
    if (intent.action === "deal") return;
    const hinted = intent.action === "tap" && this.highlight.moveOf(intent.grip);
    this.#letGo();
    if (this.objection) this.notices.show("remark", this.objection);
    if (this.objection || !this.#session.submit(hinted ? { action: "move", move: hinted } : intent)) {
      this.#render();
    }
  }

  /** @param {string} move A legal one, which is shown to the player and is not theirs. */
  demonstrate(move) {
    this.#letGo();
    this.#session.submit({ action: "move", move });
  }

  /** @param {number} kept How many moves stay made. */
  rewind(kept) {
    this.#letGo();
    this.highlight.clear();
    if (kept === 0) this.#session.submit({ action: "restart" });
    for (let made = this.moves.length; made > kept; made--) this.#session.submit({ action: "undo" });
  }

  #letGo() {
    this.selection.clear();
    this.notices.clear("remark");
    this.board.spread(null);
  }

  /**
   * @param {string | undefined} pile
   * @param {Grip | null} grip
   */
  #tap(pile, grip) {
    const selects = this.selection.grip || this.preferences.chosen.tap === "select";
    if (!pile) this.selection.putBack();
    else if (selects || pile === STOCK) this.selection.choose(pile, grip);
    else if (grip) this.submit({ action: "tap", grip });
  }

  /**
   * @param {View} view
   * @param {View | null} before
   */
  #shown(view, before) {
    const { hidden, stock_seen } = this.#exercise;
    return hidden ? withoutMadeUpCards(view, before, stock_seen) : view;
  }

  /**
   * @param {View} view
   * @param {Command | Deal | null} cause
   */
  #arrive(view, cause) {
    const before = this.view;
    this.view = this.#shown(view, before);
    this.highlight.clear();
    this.#render(this.view.played);
    for (const listener of this.onArrival) listener(this.view, before, cause);
  }

  /** @param {string[]} [played] */
  #render(played) {
    this.board.show(this.piles, played);
    const grips = this.view.legal.map((move) => parseMove(move) ?? { source: STOCK, count: 1 });
    const movable = new Set(grips.map((grip) => this.board.cardsIn(grip)[0]));
    for (const card of this.board.cards) card.mark("movable", movable.has(card));
    this.#pointer.refresh();
    this.selection.refresh();
    for (const listener of this.onRender) listener();
    this.#settle();
  }

  #settle() {
    this.root.setAttribute("aria-busy", String(this.#motion.moving));
  }
}

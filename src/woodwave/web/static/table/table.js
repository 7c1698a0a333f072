// Joins the parts: input goes to the session, and what the session holds goes to the screen.

import { Board } from "../board/board.js";
import { Motion } from "../board/motion.js";
import { button, create, find } from "../lib/dom.js";
import { STOCK, holds, parseMove, rewind, targetsOf } from "../lib/moves.js";
import { Adviser } from "./features/solver/adviser.js";
import { MoveHighlight } from "./features/solver/move-highlight.js";
import { updateAddress } from "./frame/address-bar.js";
import { Celebration } from "./frame/celebration.js";
import { Clock } from "./frame/clock.js";
import { Controls } from "./frame/controls.js";
import { setUpMenu } from "./frame/menu.js";
import { Notices } from "./frame/notices.js";
import { Pointer } from "./input/pointer.js";
import { Selection } from "./input/selection.js";
import { Api, letterFor } from "./session/api.js";
import { predict } from "./session/prediction.js";
import { Preferences } from "./session/preferences.js";
import { Session } from "./session/session.js";

/** @import { Layout } from "../board/types.js" */
/** @import { Rejection } from "../lib/http.js" */
/** @import { Grip } from "../lib/moves.js" */
/** @import { PileView, RefusalView, View } from "../lib/protocol.js" */
/** @import { Command, Deal, Intent } from "./types.js" */

/** @typedef {(view: View, before: View, cause: Command | Deal | null) => void} Arrival */

const OFFLINE = "You seem to be offline. Keep this page open, and your moves will be sent later.";
const STUCK = "No useful moves are left.";
const NOTHING_TO_DECIDE = "Nothing is left to decide.";
const STALE = "This game has moved on in another tab. Here it is as it stands now.";

export class Table {
  notices = new Notices(this);
  /** @type {Arrival[]} Each is told of every view after the first, once it is on the table. */
  onArrival = [];
  /** @type {(() => void)[]} Each is told whenever the cards have been laid out anew. */
  onRender = [];
  /** @type {PileView[]} As they are shown, which may be ahead of the server. */
  piles = [];
  selection = new Selection(this);
  api;
  preferences;
  root;
  session;
  clock;
  motion;
  board;
  #pointer;
  #controls;
  #celebration;
  highlight;
  #adviser;
  /** @type {Promise<RefusalView> | null} The one that is awaited, until the player moves on. */
  #explanation = null;

  /**
   * @param {HTMLElement} root
   * @param {View} view
   * @param {Layout} layout
   */
  constructor(root, view, layout) {
    const submit = (/** @type {Intent} */ intent) => this.submit(intent);
    const api = new Api((online) => {
      if (online) this.notices.clear("offline");
      else this.notices.show("offline", OFFLINE);
    });
    this.root = root;
    this.api = api;
    this.preferences = new Preferences(api);
    this.clock = new Clock((elapsed) => api.saveClock(this.view, elapsed));
    this.session = new Session(view, api, this.clock, {
      changed: () => this.#render(),
      arrived: (next, before, cause) => this.#arrive(next, before, cause),
      refused: (explanation, grip) => void this.#explain(explanation, grip),
      rejected: (rejection) => this.#report(rejection),
    });
    this.#controls = new Controls(this.session, submit);
    this.#controls.update(); // Before the board measures the room that they leave.
    this.motion = new Motion(() => this.#settle());
    this.board = new Board(find(".board", HTMLElement), view.piles, layout, this.motion);
    this.#celebration = new Celebration(this.board);
    this.#pointer = new Pointer(this.board, this.motion, {
      submit,
      tapped: (pile, grip) => this.#tap(pile, grip),
      isHolding: () => this.selection.grip !== null,
      lifted: () => this.selection.clear(),
      accepting: (grip) => (holds(this.view.piles, grip) ? targetsOf(this.view, grip) : []),
      released: () => {
        this.selection.refresh();
        this.#settle();
      },
    });
    this.highlight = new MoveHighlight(root, this.board);
    this.#adviser = new Adviser({
      session: this.session,
      api,
      preferences: this.preferences,
      notices: this.notices,
      highlight: this.highlight,
      submit,
      perform: (intent) => this.#perform(intent),
    });
    setUpMenu(submit);

    const refresh = () => document.hidden || void this.session.refresh();
    document.addEventListener("visibilitychange", refresh);
    window.addEventListener("focus", refresh);

    this.#arrive(view, null, null);
  }

  /** @returns {View} */
  get view() {
    return this.session.view;
  }

  /** @param {Intent} intent What the player asks for. */
  submit(intent) {
    const hinted = intent.action === "tap" && this.highlight.moveOf(intent.grip);
    this.#adviser.interrupt();
    this.#perform(hinted ? { action: "move", move: hinted } : intent);
  }

  /**
   * @param {string | undefined} pile None for the bare felt.
   * @param {Grip | null} grip
   */
  #tap(pile, grip) {
    const selects = this.selection.grip || this.preferences.chosen.tap === "select";
    if (!pile) this.selection.putBack();
    else if (selects || pile === STOCK) this.selection.choose(pile, grip);
    else if (grip) this.submit({ action: "tap", grip });
  }

  /** @param {Intent} intent */
  #perform(intent) {
    this.selection.clear();
    this.#explanation = null;
    this.notices.clear("remark");
    this.board.spread(null);
    this.session.submit(intent);
    const isPlay = ["move", "tap", "drop"].includes(intent.action);
    // A refused gesture has left the queue already, and does not start the clock.
    if (this.session.queue.length > 0 && (isPlay || this.view.moves > 0)) this.clock.run();
  }

  /**
   * @param {View} view
   * @param {View | null} before
   * @param {Command | Deal | null} cause
   */
  #arrive(view, before, cause) {
    const isFresh = view.id !== before?.id && view.moves === 0 && !view.can_undo;
    if (isFresh) this.board.deal(rewind(view.piles, view.played));
    this.clock.follow(view);
    if (before) updateAddress(view, before, cause);

    if (!cause) this.#adviser.interrupt();
    this.#render(isFresh || cause ? view.played : []);
    this.#suggest(view, before);
    if (before && cause?.action === "deal" && !cause.deal) this.#offerBack(before);
    this.notices.makeWay();
    if (before) for (const listener of this.onArrival) listener(view, before, cause);
  }

  /**
   * Offer a way out of a game that is stuck, and a short cut through one that is as good as won.
   * @param {View} view
   * @param {View | null} before
   */
  #suggest(view, before) {
    if (view.state !== "stuck") this.notices.clear("stuck");
    else if (before?.state !== "stuck") {
      this.notices.show("stuck", STUCK, this.#adviser.wayBack, this.#anotherDeal());
    }
    if (!view.can_finish) this.notices.clear("finish");
    else if (!before?.can_finish) {
      // The button stands alone, so as to find room among the long columns of a game's end.
      const finish = button("Finish", () => this.submit({ action: "finish" }));
      finish.title = NOTHING_TO_DECIDE;
      this.notices.put("finish", create("p", "notice bare", finish));
    }
  }

  /** @param {View} left The game that was left for a new one, perhaps by mistake. */
  #offerBack(left) {
    if (left.win || left.state === "stuck" || !(left.moves > 0 || left.can_redo)) return;
    const takeBack = async () => {
      // If the game has moved on elsewhere, it is in play again already.
      await this.api.deliver(letterFor(left, { action: "resume" }, left.clock_ms)).catch(() => null);
      location.replace(`/${left.game}?id=${left.id}`);
    };
    this.notices.show("remark", "You gave up your last game.", { label: "Bring it back", run: takeBack });
  }

  /** @param {string[]} [played] */
  #render(played) {
    const { piles, waiting } = predict(this.view, this.session.queue);
    this.piles = piles;
    this.board.show(piles, played);

    const lifted = new Set(waiting.flatMap((grip) => this.board.cardsIn(grip)));
    const grips = this.view.legal.map((move) => parseMove(move) ?? { source: STOCK, count: 1 });
    const movable = new Set(grips.map((grip) => this.board.cardsIn(grip)[0]));
    for (const card of this.board.cards) {
      card.mark("waiting", lifted.has(card));
      card.mark("movable", movable.has(card));
    }
    this.#pointer.refresh();
    this.selection.refresh();
    this.#controls.update();
    for (const listener of this.onRender) listener();
    this.#settle();
  }

  /** Bring up to date whatever depends on the cards being at rest. */
  #settle() {
    const { state } = this.view;
    const busy = this.session.busy || this.motion.moving;
    this.root.dataset.state = state;
    this.root.setAttribute("aria-busy", String(busy));
    if (state !== "won") this.#celebration.stop();
    else if (!busy) this.#celebration.start();
    this.#adviser.update(!busy);
  }

  /**
   * @param {Promise<RefusalView>} explanation
   * @param {Grip | null} grip The cards that were tapped in vain.
   */
  async #explain(explanation, grip) {
    if (grip) for (const card of this.board.cardsIn(grip)) this.motion.shake(card);
    this.#explanation = explanation;
    const { reason, offer } = await explanation;
    if (!reason || this.#explanation !== explanation) return;
    const changes = offer
      ? [{ label: `Switch to ${offer}`, run: () => this.submit({ action: "mode", mode: offer }) }]
      : [];
    this.notices.show("remark", reason, ...changes);
  }

  /** @param {Rejection} rejection */
  #report({ code, message }) {
    const isGone = code === "damaged" || code === "not-found";
    const text = code === "stale" ? STALE : message;
    this.#adviser.interrupt();
    this.notices.show("remark", text, ...(isGone ? [this.#anotherDeal()] : []));
  }

  #anotherDeal() {
    return { label: "Deal again", run: () => this.submit({ action: "deal" }) };
  }
}

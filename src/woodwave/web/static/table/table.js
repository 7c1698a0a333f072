// Joins the parts: input goes to the session, and what the session holds goes to the screen.

import catalogue from "../../../sentences.json" with { type: "json" };
import { setUpAdviser } from "../adviser/setup.js";
import { Board } from "../board/board.js";
import { layoutOf } from "../board/layouts.js";
import { Motion } from "../board/motion.js";
import { button, create, find } from "../lib/dom.js";
import { STOCK, cardsOf, countMoves, holds, parseMove, rewind, targetsOf } from "../lib/moves.js";
import { SavedGame } from "../play/saved-game.js";
import { say as sayOfRules, speaker } from "../rules/sentences.js";
import { profile } from "../saving/profile.js";
import { LiveCoach } from "./features/coach/live-coach.js";
import { Marks } from "./features/coach/marks.js";
import { Adviser } from "./features/solver/adviser.js";
import { MoveHighlight } from "./features/solver/move-highlight.js";
import { showAddress, updateAddress } from "./frame/address-bar.js";
import { Celebration } from "./frame/celebration.js";
import { Clock } from "./frame/clock.js";
import { Controls } from "./frame/controls.js";
import { setUpMenu } from "./frame/menu.js";
import { Notices } from "./frame/notices.js";
import { setUpOtherGames } from "./frame/other-games.js";
import { swallowStrayTaps } from "./frame/stray-taps.js";
import { reviewOffer, setUpReviewOfWin } from "./frame/to-review.js";
import { Pointer } from "./input/pointer.js";
import { Selection } from "./input/selection.js";
import { isNews } from "./session/opening.js";
import { Preferences } from "./session/preferences.js";
import { Session } from "./session/session.js";
import { Sync } from "./session/sync.js";

/** @import { Grip } from "../lib/moves.js" */
/** @import { PileView, RefusalView, TablePreferences, View } from "../lib/protocol.js" */
/** @import { CommandLog } from "../saving/command-log.js" */
/** @import { Dealer } from "./session/dealer.js" */
/** @import { Shelf, Shelved } from "./session/shelf.js" */
/** @import { Command, Deal, Intent } from "./types.js" */

/** @typedef {(view: View, before: View, cause: Command | Deal | null) => void} Arrival */

const say = speaker(catalogue.table);

/** One move may be a stray tap. After more, only the menu has the way back to a game that was given up. */
const MOVES_WITH_WAY_BACK = 1;

export class Table {
  notices = new Notices(this);
  /** @type {Arrival[]} Each is told of every view after the first, once it is on the table. */
  onArrival = [];
  /** @type {(() => void)[]} Each is told whenever the cards have been laid out anew. */
  onRender = [];
  /** @type {PileView[]} As they are shown. */
  piles = [];
  selection = new Selection(this);
  adviserClient = setUpAdviser();
  sync;
  shelf;
  preferences;
  root;
  /** @type {Session} */
  session;
  clock;
  motion;
  board;
  #pointer;
  #controls;
  #celebration;
  highlight;
  marks;
  #adviser;
  liveCoach;
  #dealer;
  /** Only a deal that has to wait for its catalogue takes any time. */
  #isDealing = false;

  /**
   * @param {HTMLElement} root
   * @param {{game: SavedGame, preferences: TablePreferences, log: CommandLog, dealer: Dealer, shelf: Shelf}} parts
   */
  constructor(root, { game, preferences, log, dealer, shelf }) {
    const submit = (/** @type {Intent} */ intent) => this.submit(intent);
    this.root = root;
    this.#dealer = dealer;
    this.shelf = shelf;
    this.sync = new Sync(log, () => this.session);
    this.preferences = new Preferences(preferences, () => void this.sync.sender.flush());
    this.clock = new Clock((elapsed) => this.sync.report(elapsed));
    this.session = new Session(game, this.clock, {
      played: (before, command, after) => {
        this.sync.record(before, command, after);
        shelf.put(after.state);
      },
      arrived: (next, before, cause) => this.#arrive(next, before, cause),
      refused: (refusal, tapped, piles) => this.#explain(refusal, tapped, piles),
    });
    const { view } = this;
    this.#controls = new Controls(this.session, submit);
    this.#controls.update(); // Before the board measures the room that they leave.
    this.motion = new Motion(() => this.#settle());
    this.board = new Board(find(".board", HTMLElement), view.piles, layoutOf(game.play.game), this.motion);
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
      client: this.adviserClient,
      preferences: this.preferences,
      notices: this.notices,
      highlight: this.highlight,
      submit,
      perform: (intent) => this.#perform(intent),
    });
    this.marks = new Marks(this.board);
    this.liveCoach = new LiveCoach(this, () => this.#adviser.isDemonstrating);
    setUpMenu(submit);
    setUpOtherGames(this);
    swallowStrayTaps();
    setUpReviewOfWin(this);

    const refresh = async () => {
      if (document.hidden) return;
      const local = (await log.games()).filter(({ state }) => state.game === view.game);
      shelf.learn(local, (each) => isNews(each, log));
      this.sync.followOtherTabs(local);
      this.sync.report(this.clock.elapsed);
    };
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
    const hinted =
      intent.action === "tap" &&
      (this.highlight.moveOf(intent.grip) ?? this.marks.betterThanTap(this.view, intent.grip));
    this.#adviser.interrupt();
    this.#perform(hinted ? { action: "move", move: hinted } : intent);
  }

  /**
   * Puts a game that was left back on the table.
   * @param {Pick<Shelved, "id" | "state">} game
   */
  takeUp({ id, state }) {
    // Only the server has its latest moves.
    if (!state) return location.assign(`/${this.view.game}?id=${id}`);
    const game = SavedGame.restore(state);
    this.#adviser.interrupt();
    this.notices.clear("remark");
    this.notices.clear("way-back");
    if (countMoves(this.session.game.state.steps) > 0) this.#setAside();
    this.session.takeUp(game);
  }

  /** The game on the table is about to make room for another, and will wait. */
  #setAside() {
    const { state } = this.session.game;
    const clock_ms = Math.max(state.clock_ms, this.clock.elapsed);
    this.sync.report(clock_ms);
    this.shelf.put({ ...state, clock_ms });
  }

  /**
   * @param {string | undefined} pile None for the bare felt.
   * @param {Grip | null} grip
   */
  #tap(pile, grip) {
    const selects = this.selection.grip || this.preferences.chosen.tap === "select";
    if (!pile) this.selection.putBack();
    else if (!grip && !this.selection.grip && pile !== STOCK && cardsOf(this.piles, pile).includes(null)) {
      this.#explain({ reason: sayOfRules("face_down"), offer: null }, null, [pile]);
    } else if (selects || pile === STOCK) this.selection.choose(pile, grip);
    else if (grip) this.submit({ action: "tap", grip });
  }

  /** @param {Intent} intent */
  #perform(intent) {
    this.selection.clear();
    this.notices.clear("remark");
    this.board.spread(null);
    if (intent.action === "deal") return void this.#deal(intent);
    const hadMoves = this.view.moves > 0;
    if (!this.session.submit(intent)) this.#render();
    else if (hadMoves || this.view.moves > 0) this.clock.run();
  }

  /** @param {Deal} wish */
  async #deal(wish) {
    if (this.#isDealing) return;
    const begun = wish.deal && this.shelf.gameOf(wish.deal, profile().guided);
    if (begun) {
      if (begun.id !== this.view.id) this.takeUp(begun);
      else this.#render();
      if (begun.id === this.view.id) showAddress(this.view.game, wish.deal);
      return;
    }
    this.#isDealing = true;
    this.#settle();
    const dealt = await this.#dealer.deal({ ...wish, mode: this.view.mode });
    this.#isDealing = false;
    if (!dealt) return;
    if (wish.deal) this.#setAside();
    const { state } = this.session.deal(dealt, wish);
    if (state.outcome === "given-up" && countMoves(state.steps) > 0) {
      const wayBack = { label: say("bring_it_back"), run: () => this.takeUp({ id: state.id, state }) };
      const review = reviewOffer(this, say("review_it"), state.id);
      this.notices.show("way-back", say("gave_up"), wayBack, review);
    }
  }

  /**
   * @param {View} view
   * @param {View | null} before
   * @param {Command | Deal | null} cause
   */
  #arrive(view, before, cause) {
    const isFresh = view.id !== before?.id && view.moves === 0 && !view.can_undo;
    if (view.moves > MOVES_WITH_WAY_BACK) this.notices.clear("way-back");
    if (isFresh) this.board.deal(rewind(view.piles, view.played));
    this.clock.follow(view);
    if (before) updateAddress(view, before, cause);

    if (!cause) this.#adviser.interrupt();
    this.#render(isFresh || cause ? view.played : []);
    this.#suggest(view, before);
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
      const review = reviewOffer(this, say("review"), view.id);
      this.notices.show("stuck", say("stuck"), review, this.#anotherDeal(), this.#adviser.wayBack);
    }
    if (!view.can_finish) this.notices.clear("finish");
    else if (!before?.can_finish) {
      // The button stands alone, so as to find room among the long columns of a game's end.
      const finish = button(say("finish"), () => this.submit({ action: "finish" }));
      finish.title = say("nothing_to_decide");
      this.notices.put("finish", create("p", "notice bare", finish));
    }
  }

  /** @param {string[]} [played] */
  #render(played) {
    this.piles = this.view.piles;
    this.liveCoach.follow();
    this.board.show(this.piles, played);

    const grips = this.view.legal.map((move) => parseMove(move) ?? { source: STOCK, count: 1 });
    const movable = new Set(grips.map((grip) => this.board.cardsIn(grip)[0]));
    for (const card of this.board.cards) card.mark("movable", movable.has(card));
    this.#pointer.refresh();
    this.selection.refresh();
    this.#controls.update();
    for (const listener of this.onRender) listener();
    this.#settle();
  }

  /** Bring up to date whatever depends on the cards being at rest. */
  #settle() {
    const { state } = this.view;
    const busy = this.#isDealing || this.motion.moving;
    this.root.dataset.state = state;
    this.root.setAttribute("aria-busy", String(busy));
    if (state !== "won") this.#celebration.stop();
    else if (!busy) this.#celebration.start();
    this.#adviser.update(!busy);
  }

  /**
   * @param {RefusalView} refusal
   * @param {Grip | null} tapped The cards that were tapped in vain.
   * @param {string[]} piles Those that the refusal is about.
   */
  #explain({ reason, offer }, tapped, piles) {
    if (tapped) for (const card of this.board.cardsIn(tapped)) this.motion.shake(card);
    if (!reason) return;
    const changes = offer
      ? [
          {
            label: say("switch_to", { mode: offer }),
            run: () => this.submit({ action: "mode", mode: offer }),
          },
        ]
      : [];
    this.notices.showAbout(piles, "remark", reason, ...changes);
  }

  #anotherDeal() {
    return { label: say("deal_again"), run: () => this.submit({ action: "deal" }) };
  }
}

// Keeps the game on the table and the server's copy in step, without ever holding up a move.

import { SavedGame } from "../../play/saved-game.js";
import { revisionAfter } from "../../saving/command-log.js";
import { changeProfile } from "../../saving/profile.js";
import { Sender } from "../../saving/sender.js";

/** @import { GameState } from "../../lib/protocol.js" */
/** @import { CommandLog } from "../../saving/command-log.js" */
/** @import { Batch, LocalGame, LoggedCommand } from "../../saving/types.js" */
/** @import { Session } from "./session.js" */

export class Sync {
  /** Told when play from elsewhere has taken the place of moves that were made here. */
  onOvertaken = () => {};
  /** @type {(isOwn: boolean) => void} Told when play was dropped, since its player's data is gone. */
  onForgotten = () => {};
  /** Told after each attempt to send. */
  onTried = () => {};
  /** Once this page's player is gone, nothing more is stored for them. */
  #isForgotten = false;
  #session;

  /**
   * @param {CommandLog} log
   * @param {() => Session} session
   */
  constructor(log, session) {
    this.log = log;
    this.#session = session;
    this.sender = new Sender(log, {
      confirmed: (batch, game) => game && this.#hear(batch, game),
      forgotten: (isOwn) => {
        this.#isForgotten ||= isOwn;
        this.onForgotten(isOwn);
      },
      tried: () => this.onTried(),
    });
  }

  /**
   * @param {SavedGame} before
   * @param {LoggedCommand | null} command
   * @param {SavedGame} after
   */
  record(before, command, after) {
    if (this.#isForgotten) return;
    this.log.append(before.state, command, after.state);
    const { mode } = after.play.now;
    if (mode !== before.play.now.mode) changeProfile(({ modes }) => (modes[after.state.game] = mode));
    // A player goes from a result to their statistics, which the server makes.
    const hasEnded = after.state.outcome !== null && after.state.outcome !== before.state.outcome;
    if (hasEnded) queueMicrotask(() => void this.sender.flush());
    else this.sender.soon();
  }

  /** @param {number} clock Stores the time played, and asks whether the game has gone on elsewhere. */
  report(clock) {
    const { state } = this.#session().game;
    if (!state.saved || this.#isForgotten) return;
    this.log.report({ ...state, clock_ms: Math.max(state.clock_ms, clock) });
    void this.sender.flush();
  }

  /** @param {LocalGame[]} games As this browser holds them. Takes up what another tab has done in this one. */
  followOtherTabs(games) {
    const { id, revision, win } = this.#session().game.state;
    const state = games.find((game) => game.id === id)?.state;
    if (state && state.revision > revision) this.#adopt(state);
    else if (state?.helped && !win) this.#session().amend({ helped: true, saved: true });
  }

  /** @returns {Promise<boolean>} Whether the server has the game as it is on the table. */
  async isConfirmed() {
    const isAnswered = await this.sender.flush();
    return isAnswered && !this.log.hasCommandsFor(this.#session().game.state.id);
  }

  /**
   * @param {Batch} batch
   * @param {GameState} state
   */
  #hear(batch, state) {
    const shown = this.#session().game.state;
    // Later commands get an answer of their own. And a server that is behind catches up with the next one.
    const isAboutShown = shown.id === state.id && shown.revision === revisionAfter(batch);
    const isNewer = state.revision >= shown.revision || (state.win && !shown.win);
    if (!isAboutShown || !isNewer || this.log.hasCommandsFor(shown.id)) return;
    const played = shown.steps.slice(0, shown.cursor);
    if (!this.#adopt(state) || batch.commands.length === 0) return;
    if (played.some((step, place) => step !== state.steps[place])) this.onOvertaken();
  }

  /**
   * @param {GameState} state
   * @returns {boolean} Whether the cards have changed.
   */
  #adopt(state) {
    const session = this.#session();
    const shown = session.game.state;
    const isSame = shown.cursor === state.cursor && shown.steps.join() === state.steps.join();
    this.log.seal();
    if (isSame) session.amend(state);
    else session.follow(SavedGame.restore(state));
    return !isSame;
  }
}

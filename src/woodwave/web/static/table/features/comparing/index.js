// How a win compares: with a shared result, the player's best, the coach's game and the shortest line known.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { requestFor } from "../../../adviser/requests.js";
import { find } from "../../../lib/dom.js";
import { Playthrough } from "../../../play/playthrough.js";
import { speaker } from "../../../rules/sentences.js";
import { profile } from "../../../saving/profile.js";
import { challengeIn, challengeOf, keepChallenge } from "./challenge.js";
import { challengeLine, coachLine, invitation, ownBestLine, shortestLine } from "./lines.js";
import { isWholeDeal, learnBestWins, winsBefore } from "./own-best.js";

/** @import { Length } from "../../../adviser/comparing.js" */
/** @import { Comparison as Question } from "../../../adviser/requests.js" */
/** @import { WinView } from "../../../lib/protocol.js" */
/** @import { Table } from "../../table.js" */
/** @import { Line } from "./lines.js" */
/** @import { OwnWin } from "./own-best.js" */

const say = speaker(catalogue.comparing);

/** The server may know of a win on another device, but a slow line is not waited for. */
const PATIENCE_MS = 1000;

/** @param {Table} table */
export function install(table) {
  const { notices, preferences } = table;
  /** @type {Comparison | null} */
  let comparison = null;

  const follow = () => {
    const { id, state, win } = table.view;
    if (state === "won" && id === comparison?.id) return;
    comparison?.stop();
    comparison = state === "won" && win ? new Comparison(table, win) : null;
  };
  const invite = () => {
    const result = !table.view.win && challengeOf(table.view.id);
    if (!result) return;
    const offer =
      result.mode && result.mode !== table.view.mode
        ? {
            label: say("switch_back"),
            run: () => table.submit({ action: "mode", mode: result.mode ?? "off" }),
          }
        : { label: say("accept"), run: () => notices.clear("remark") };
    notices.show("remark", invitation(result, preferences.chosen.show_clock), offer);
  };

  const carried = challengeIn(new URL(location.href), table.view);
  if (carried) keepChallenge(table.view.id, carried);
  invite();
  follow();
  if (!comparison) void learnBestWins();
  table.onArrival.push((view, before) => {
    if (view.id !== before.id || view.mode !== before.mode) invite();
    follow();
  });
  // The clock may be hidden or shown while the win is on the table.
  document.addEventListener("change", () => comparison?.show());
}

/** The lines of one win. Each has its room from the start, and is filled in when its answer comes. */
class Comparison {
  #leaving = new AbortController();
  /** @type {OwnWin[] | undefined} */
  #earlier;
  /** @type {Partial<Record<Question, Length | null>>} Null where the worker failed. */
  #answers = {};
  #table;
  #state;
  #win;

  /**
   * @param {Table} table
   * @param {WinView} win
   */
  constructor(table, win) {
    this.#table = table;
    this.#state = table.session.game.state;
    this.#win = win;
    this.id = this.#state.id;
    this.show();
    void this.#lookBack();
    void this.#ask("shortest-line");
    if (this.#hasCoach) void this.#ask("coachs-game");
  }

  stop() {
    this.#leaving.abort();
  }

  show() {
    if (this.#leaving.signal.aborted) return;
    const [win, earlier, result] = [this.#win, this.#earlier, challengeOf(this.id)];
    const { preferences, root, view } = this.#table;
    const { "coachs-game": coach, "shortest-line": solver } = this.#answers;
    const showsClock = preferences.chosen.show_clock;
    const unanswered = (/** @type {null | undefined} */ answer) => ({
      figure: say(answer === null ? "unavailable" : "waiting"),
    });
    const ofDeal = (earlier ?? []).filter(({ deal, mode }) => deal === view.deal && mode === win.mode);
    const own = Math.min(win.moves, ...ofDeal.map(({ moves }) => moves));
    const lengths = { own, solver: solver?.moves ?? null, coach: coach?.moves ?? null };

    const isOtherMode = view.mode && win.mode !== root.dataset.ownMode;
    find(".comparison > p", HTMLElement).textContent = isOtherMode ? say("in_mode", { mode: win.mode }) : "";
    showLine("challenge", result && challengeLine(win, result, showsClock));
    showLine(
      "own",
      isWholeDeal(this.#state) && (earlier ? ownBestLine(win, earlier, showsClock) : unanswered(earlier)),
    );
    showLine("coach", this.#hasCoach && (coach ? coachLine(coach) : unanswered(coach)));
    showLine("shortest", solver ? shortestLine(lengths) : unanswered(solver));
  }

  /** Where no card is hidden, the coach is the solver. */
  get #hasCoach() {
    return this.#table.root.dataset.hidesCards === "true";
  }

  async #lookBack() {
    const { game } = this.#state;
    await Promise.race([learnBestWins(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
    const local = (await this.#table.sync.log.games()).map(({ state }) => state);
    const ofGame = local.filter((state) => state.game === game);
    this.#earlier = winsBefore(this.id, profile().bests[game] ?? [], ofGame);
    this.show();
  }

  /** @param {Question} question It is not noted as help, since it names no move. */
  async #ask(question) {
    const request = requestFor(question, Playthrough.begin(this.#state, this.#win.mode));
    this.#answers[question] = await this.#table.adviserClient
      .ask(request, { signal: this.#leaving.signal, asker: "comparison" })
      .catch(() => null);
    this.show();
  }
}

/** @type {(name: string, line: Line | false | undefined) => void} */
function showLine(name, line) {
  const part = (/** @type {string} */ selector) => find(`[data-line=${name}]${selector}`, HTMLElement);
  part("").hidden = !line;
  if (!line) return;
  part("").classList.toggle("good-news", Boolean(line.isGoodNews));
  part(" dd").textContent = line.figure;
  if (line.label) part(" dt").textContent = line.label;
  if (name === "own" || name === "challenge") part(" dd + dd").textContent = line.note ?? "";
}

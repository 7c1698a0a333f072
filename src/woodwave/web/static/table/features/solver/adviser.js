// Puts the player's questions to the solver and the coach, and acts on the answers.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { speaker } from "../../../rules/sentences.js";
import { chanceText, outlookNote } from "../coach/chances.js";
import { Panel } from "./panel.js";
import { Playback } from "./playback.js";
import { Questions } from "./questions.js";
import { COACH, SOLVER, spokenBy } from "./speakers.js";
import { hintText, noTurningPointText, outlookText, turningPointText, verdictText } from "./messages.js";

/** @import { AdviserClient, Asker } from "../../../adviser/client.js" */
/** @import { Answer, CoachAnswer, Question, Verdict, View } from "../../../lib/protocol.js" */
/** @import { Notices, Offer } from "../../frame/notices.js" */
/** @import { Preferences } from "../../session/preferences.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Intent } from "../../types.js" */
/** @import { MoveHighlight } from "./move-highlight.js" */

const say = speaker(catalogue.advice);

/**
 * @typedef {object} Surroundings
 * @property {Session} session
 * @property {AdviserClient} client
 * @property {Preferences} preferences
 * @property {Notices} notices
 * @property {MoveHighlight} highlight
 * @property {(intent: Intent) => void} submit As the player would, which interrupts the adviser.
 * @property {(intent: Intent) => void} perform On the adviser's own behalf.
 */

/** A quicker answer than this comes without a word about thinking. */
const THINKING_MS = 250;

export class Adviser {
  /** @type {{view: View, verdict: Verdict | "missing"} | null} Good for that one view. */
  #known = null;
  /** @type {Playback | null} */
  #playback = null;
  /** Counts interruptions, so that work begun before one can tell that it is no longer wanted. */
  #turn = 0;
  #table;
  #questions;
  #panel;

  /** @param {Surroundings} table */
  constructor(table) {
    this.#table = table;
    this.#questions = new Questions(table.session, table.client);
    this.#panel = new Panel(table.preferences, {
      ask: (question) => void this.#consult(question),
      switched: () => this.#keepWatch(),
    });
    table.client.onLiveTrouble = ({ message }) => table.notices.show("remark", message);
    void table.client.firstStart.then(() => {
      if (this.#known?.verdict === "missing") this.#known = null;
      this.#keepWatch();
    });
  }

  /** @returns {Offer} */
  get wayBack() {
    const run = () => void this.#consult("turning-point");
    return { label: say("go_back"), run };
  }

  /** Whether the solver is playing its win. */
  get isDemonstrating() {
    return this.#playback !== null;
  }

  /** The position is about to change, or the player wants something else: drop everything. */
  interrupt() {
    const { notices, highlight } = this.#table;
    this.#turn += 1;
    this.#questions.withdraw();
    this.#playback?.cancel();
    this.#playback = null;
    highlight.clear();
    notices.clear("advice");
    notices.clear("waiting");
  }

  /** @param {boolean} atRest Whether every card has landed. */
  update(atRest) {
    if (atRest) this.#playback?.advance();
    this.#keepWatch();
  }

  /** Show the live verdict, and ask for it if it is missing. */
  #keepWatch() {
    const { view } = this.#table.session;
    const known = this.#known?.view === view ? this.#known.verdict : null;
    const verdict = this.#playback || view.state === "won" ? "winnable" : known;
    this.#panel.show(verdict ?? "thinking");
    if (this.#panel.live && !verdict && !this.#questions.waiting) {
      void this.#ask("verdict", { asker: "live-verdict" }).then(() => this.#keepWatch());
    }
  }

  /**
   * @param {Question} question
   * @param {{asker?: Asker, failed?: (message: string) => void}} options
   */
  async #ask(question, options) {
    const turn = this.#turn;
    const answer = await this.#questions.ask(question, options);
    if (turn !== this.#turn) return null;
    this.#table.notices.clear("waiting");
    const { view } = this.#table.session;
    if (answer && "verdict" in answer) this.#known = { view, verdict: answer.verdict };
    // The live verdict's failure is noted too, or it would ask again without end.
    else if (options.asker) this.#known = { view, verdict: "missing" };
    return answer;
  }

  /** @param {Question} question */
  async #consult(question) {
    const { notices, session } = this.#table;
    this.interrupt();
    notices.clear("remark");
    const turn = this.#turn;
    const timer = setTimeout(
      () => turn === this.#turn && notices.show("waiting", say("thinking")),
      THINKING_MS,
    );
    const answer = await this.#ask(question, { failed: (message) => notices.show("remark", message) });
    clearTimeout(timer);

    if (answer && session.view.state === "won") notices.show("remark", say("already_won"));
    else if (answer && "verdict" in answer) this.#answers[question]?.(answer);
    else if (answer) this.#coach(question, answer);
    this.#keepWatch();
  }

  /** @type {Partial<Record<Question, (answer: Answer) => void>>} */
  #answers = {
    verdict: (answer) => this.#advise(verdictText(answer), this.#remedies(answer)),
    hint: (answer) => this.#hint(answer),
    solution: (answer) => this.#demonstrate(answer),
    "turning-point": (answer) => this.#goBack(answer),
  };

  /**
   * What is offered must not depend on anything that the solver has said, or it would give that away.
   * @param {Question} question
   * @param {CoachAnswer} answer
   */
  #coach(question, answer) {
    const { notices } = this.#table;
    if (question === "chance") {
      notices.show("advice", spokenBy(COACH, ...chanceText(answer)));
      return;
    }
    const { advice, reason = "" } = answer;
    const words = advice
      ? spokenBy(COACH, say("move", { move: advice.text }), `${reason} ${outlookNote(answer)}`.trim())
      : spokenBy(COACH, reason);
    const solver = { label: say("ask_solver"), run: () => void this.#consult("hint") };
    notices.show("advice", words, ...this.#pointOut(advice?.move), solver);
  }

  /** @param {Answer} answer */
  #hint(answer) {
    const offers = [...this.#pointOut(answer.hint?.move), ...this.#remedies(answer)];
    this.#advise(hintText(answer, answer.hint), offers, answer.reason);
  }

  /**
   * @param {string | undefined} move
   * @returns {Offer[]} The offer to play it.
   */
  #pointOut(move) {
    if (!move) return [];
    this.#table.highlight.show(move, "hint");
    return [this.#offer(say("play_it"), { action: "move", move })];
  }

  /** @param {Answer} answer */
  #demonstrate(answer) {
    const { notices, highlight, perform } = this.#table;
    if (!answer.solution?.length) {
      this.#advise(`${say("no_win_to_show")} ${outlookText(answer)}`, this.#remedies(answer));
      return;
    }
    this.#playback = new Playback(answer.solution, {
      point: (move) => {
        highlight.show(move, "hint");
        notices.stepAside();
      },
      play: (move) => {
        highlight.clear();
        perform({ action: "move", move });
      },
      stop: () => {
        this.interrupt();
        this.#keepWatch();
      },
    });
    notices.put("advice", this.#playback.element);
    this.#playback.advance();
  }

  /** @param {Answer} answer */
  #goBack(answer) {
    const { session, highlight, perform } = this.#table;
    const point = answer.turning_point;
    if (!point) {
      const isHopeless = answer.verdict !== "winnable" && !answer.offer;
      const offers = isHopeless
        ? [this.#offer(say("deal_again"), { action: "deal" })]
        : this.#remedies(answer);
      this.#advise(noTurningPointText(answer, session.view), offers);
      return;
    }
    perform({ action: "rewind", cursor: point.cursor });
    if (point.move) highlight.show(point.move, "mistake");
    const better = { label: say("show_better"), run: () => void this.#consult("hint") };
    this.#advise(turningPointText(point), [better]);
  }

  /**
   * What a player can do where no win is known.
   * @param {Answer} answer
   * @returns {Offer[]}
   */
  #remedies({ verdict, offer }) {
    if (offer) return [this.#offer(say("switch_to", { mode: offer }), { action: "mode", mode: offer })];
    return verdict === "winnable" ? [] : [this.wayBack];
  }

  /**
   * @param {string} label
   * @param {Intent} intent
   */
  #offer(label, intent) {
    return { label, run: () => this.#table.submit(intent) };
  }

  /**
   * In the solver's name.
   * @param {string} text
   * @param {Offer[]} offers
   * @param {string | null} [reason]
   */
  #advise(text, offers, reason) {
    this.#table.notices.show("advice", spokenBy(SOLVER, text, reason), ...offers);
  }
}

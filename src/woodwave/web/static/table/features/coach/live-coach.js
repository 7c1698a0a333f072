// The chance and the marks after each move, for a player who has chosen them.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { speaker } from "../../../rules/sentences.js";
import { Questions } from "../solver/questions.js";
import { Bar } from "./bar.js";
import { isNews, percentage } from "./chances.js";

/** @import { View } from "../../../lib/protocol.js" */
/** @import { Table } from "../../table.js" */
/** @import { Chance } from "./chances.js" */

const say = speaker(catalogue.chances);

/** A position is asked about once it has stood this long, so that a run of quick moves costs one question. */
const LULL_MS = 200;

export class LiveCoach {
  /** @type {(words: string) => void} Told when the chance has changed by enough to be worth saying. */
  onNews = () => {};
  /** @type {View | null} The one that is being asked about, or has been. */
  #view = null;
  /** @type {Chance | null} */
  #told = null;
  #isMissing = false;
  #timer = 0;
  #bar = new Bar();
  /** @type {Record<"live_chance" | "live_grades", HTMLInputElement | null>} An open game has no chance to show. */
  #switches = {
    live_chance: document.querySelector("input#live-chance"),
    live_grades: document.querySelector("input#live-grades"),
  };
  #table;
  #questions;
  #isDemonstrating;

  /**
   * @param {Pick<Table, "session" | "adviserClient" | "preferences" | "marks">} table
   * @param {() => boolean} isDemonstrating Whether the solver is making the moves.
   */
  constructor(table, isDemonstrating) {
    this.#table = table;
    this.#isDemonstrating = isDemonstrating;
    this.#questions = new Questions(table.session, table.adviserClient);
    for (const name of /** @type {const} */ (["live_chance", "live_grades"])) {
      const input = this.#switches[name];
      if (!input) continue;
      input.checked = table.preferences.chosen[name];
      input.addEventListener("change", () => {
        table.preferences.choose({ [name]: input.checked });
        this.#told = null;
        table.marks.show({});
        this.#startAfresh();
      });
    }
    const tryAgain = () => this.#isMissing && this.#startAfresh();
    void table.adviserClient.firstStart.then(tryAgain);
    document.addEventListener("visibilitychange", tryAgain);
  }

  /** The cards are about to be laid out, perhaps in a new position. */
  follow() {
    if (this.#table.session.view !== this.#view) this.#startAfresh();
  }

  get #wanted() {
    const { live_chance, live_grades } = this.#switches;
    return { chance: Boolean(live_chance?.checked), grades: Boolean(live_grades?.checked) };
  }

  #startAfresh() {
    const { session, marks } = this.#table;
    const { chance, grades } = this.#wanted;
    clearTimeout(this.#timer);
    this.#questions.withdraw();
    this.#view = session.view;
    this.#isMissing = false;
    marks.clear();
    this.#bar.arrange({ chance, grades });
    if (session.view.state === "won") this.#bar.show({ chance: 1, hidden: false });
    else if (chance || grades) {
      this.#bar.show("waiting");
      this.#askAfterLull();
    }
  }

  #askAfterLull() {
    this.#timer = setTimeout(() => void this.#ask(), LULL_MS);
  }

  async #ask() {
    if (this.#isDemonstrating()) return this.#askAfterLull();
    // Asking is help, so a tab that nobody is looking at does not.
    if (document.hidden) return this.#goWithout();
    const { chance, grades } = this.#wanted;
    const answer = await this.#questions.ask(grades ? "grades" : "chance", {
      asker: "live-coach",
      failed: () => this.#goWithout(),
    });
    if (!answer) return;
    this.#bar.show(answer);
    if (answer.grades) this.#table.marks.show(answer.grades);
    if (chance && isNews(answer, this.#told)) {
      this.#told = answer;
      this.onNews(say("news", { chance: percentage(answer) }));
    }
  }

  #goWithout() {
    this.#isMissing = true;
    this.#bar.show("missing");
  }
}

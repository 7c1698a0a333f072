// One game's coach and solver. They are compiled from the Python source: this only carries questions to them.

import { GAMES } from "../rules/games.js";
import { coachAnswer } from "./coach-answers.js";
import { coachsGame, shortestLine } from "./comparing.js";
import { Desk } from "./desk.js";
import { markAnswer } from "./marking.js";
import { solverAnswer } from "./solver-answers.js";
import { Units } from "./units.js";

/** @import { Answer, CoachAnswer, PracticeAnswer } from "../lib/protocol.js" */
/** @import { Length } from "./comparing.js" */
/** @import { Request } from "./requests.js" */
/** @import { UnitName } from "./units.js" */

export class Adviser {
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  /**
   * @param {string} slug
   * @param {Record<string, WebAssembly.Module | ArrayBuffer>} files Those that `built/games.json` names.
   */
  static async of(slug, files) {
    const units = new Units();
    /** @type {Record<string, ArrayBuffer>} */
    const data = {};
    const loading = Object.entries(files).map(async ([name, file]) => {
      if (file instanceof WebAssembly.Module) await units.add(/** @type {UnitName} */ (name), file);
      else data[name] = name === "solver" ? file : await unzipped(file);
    });
    await Promise.all(loading);
    return new Adviser(new Desk(GAMES[slug], units, data));
  }

  get bytesUsed() {
    return this.#desk.units.bytesUsed;
  }

  /**
   * @param {Request} request
   * @param {Uint8Array | null} known The winning lines that earlier answers have found.
   * @returns {{answer: Omit<Answer, "revision"> | Omit<CoachAnswer, "revision"> | PracticeAnswer | Length, known: Uint8Array | null}}
   */
  answer(request, known) {
    const desk = this.#desk;
    if ("moments" in request) {
      const { question, moments } = request;
      if (question === "coachs-game") {
        desk.prepareCoach(moments[0].mode);
        return { answer: desk.units.briefly(() => coachsGame(desk, moments[0])), known };
      }
      return desk.units.briefly(() =>
        question === "shortest-line"
          ? { answer: shortestLine(desk, request), known }
          : solverAnswer(desk, { ...request, question }, known),
      );
    }
    desk.prepareCoach(request.sight.mode);
    const answer = desk.units.briefly(() =>
      "moves" in request ? markAnswer(desk, request) : coachAnswer(desk, request),
    );
    return { answer, known };
  }
}

/** @param {ArrayBuffer} file */
function unzipped(file) {
  // eslint-disable-next-line compat/compat -- Safari gained it with SIMD, without which no unit loads.
  return new Response(new Blob([file]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// Plays a line on the table, slowly enough to follow: each move is pointed out, and then made.

/** @import { PracticeTable } from "./practice-table.js" */

const SLOWEST_MS = 1400;
const FASTEST_MS = 500;
/** A longer line hurries, so as to last about this long. */
const WHOLE_LINE_MS = 14_000;

export class Playback {
  #timer = 0;
  #table;
  isPlaying = false;

  /** @param {PracticeTable} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * @param {string[]} line
   * @param {(number: number) => void} onMove Is told which move is next, from 1.
   * @param {() => void} onEnd
   */
  play(line, onMove, onEnd) {
    const beat = Math.min(Math.max(WHOLE_LINE_MS / line.length, FASTEST_MS), SLOWEST_MS) / 2;
    const point = (/** @type {number} */ made) => {
      if (made === line.length) {
        this.stop();
        onEnd();
        return;
      }
      this.#table.highlight.show(line[made], "hint");
      onMove(made + 1);
      this.#timer = window.setTimeout(() => {
        this.#table.demonstrate(line[made]);
        this.#timer = window.setTimeout(() => point(made + 1), beat);
      }, beat);
    };
    this.stop();
    this.isPlaying = true;
    this.#timer = window.setTimeout(() => point(0), beat);
  }

  stop() {
    clearTimeout(this.#timer);
    this.isPlaying = false;
  }
}

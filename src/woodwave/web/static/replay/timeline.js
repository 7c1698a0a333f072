// The slider that lies over the graph, and its buttons: which frame is shown, and playing through them.

import catalogue from "../../../sentences.json" with { type: "json" };
import { create, find } from "../lib/dom.js";
import { speaker } from "../rules/sentences.js";
import { onWheel } from "./wheel.js";

/** @import { Board } from "../board/board.js" */
/** @import { Motion } from "../board/motion.js" */
/** @import { Frame } from "./frames.js" */

const say = speaker(catalogue.replay);

const BEAT_MS = 800;
/** In pixels: how near to a stop a press must be to land on it. */
const REACH = 12;

export class Timeline {
  /** @type {((index: number) => void)[]} Each is told of every other frame that is shown. */
  onShow = [];
  /** @type {number[]} The frames that are worth a visit, and so are easier to hit. */
  stops = [];
  /** @type {(index: number) => string} */
  #comment = () => "";
  #element = find(".timeline", HTMLElement);
  #slider = find(".timeline input", HTMLInputElement);
  #step = find("#step", HTMLElement);
  #previous = find("#previous", HTMLButtonElement);
  #play = find("#play", HTMLButtonElement);
  #next = find("#next", HTMLButtonElement);
  #timer = 0;
  #index;
  #frames;
  #board;
  #motion;

  /**
   * @param {Frame[]} frames
   * @param {Frame} shown The one that is on the board.
   * @param {Board} board
   * @param {Motion} motion
   */
  constructor(frames, shown, board, motion) {
    this.#index = frames.indexOf(shown);
    this.#frames = frames;
    this.#board = board;
    this.#motion = motion;
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber));
    this.#previous.addEventListener("click", () => this.#go(this.#index - 1));
    this.#next.addEventListener("click", () => this.#go(this.#index + 1));
    this.#play.addEventListener("click", () => this.#toggle());
    this.#element.addEventListener("pointerdown", (event) => this.#scrub(event));
    onWheel(find(".felt-area", HTMLElement), (direction) => this.#go(this.#index + direction));
    document.addEventListener("keydown", (event) => this.#onKey(event));
    this.#describe();
  }

  get cursor() {
    return this.#frames[this.#index].cursor;
  }

  /** @param {(index: number) => string} comment What to say of a frame, after its move. */
  annotate(comment) {
    this.#comment = comment;
    this.#describe();
  }

  get #last() {
    return this.#frames.length - 1;
  }

  /** @param {number} cursor */
  seek(cursor) {
    this.#go(this.#indexOf(cursor));
  }

  /**
   * Mark the last position that is known to be winnable.
   * @param {number} cursor
   * @param {boolean} certain Whether all that follows is proved lost.
   */
  mark(cursor, certain) {
    const beyond = find(".timeline .beyond", HTMLElement);
    beyond.style.left = this.#along(this.#indexOf(cursor));
    beyond.dataset.sign = certain ? "×" : "?";
    beyond.hidden = false;
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#play.setAttribute("aria-label", say("play"));
  }

  #toggle() {
    if (this.#timer) {
      this.pause();
      return;
    }
    this.#play.setAttribute("aria-label", say("pause"));
    this.#timer = setInterval(() => {
      if (!this.#motion.moving && !document.hidden) this.#advance();
    }, BEAT_MS);
    this.#advance();
  }

  #advance() {
    this.#show(this.#index === this.#last ? 0 : this.#index + 1);
    if (this.#index === this.#last) this.pause();
  }

  /** @param {PointerEvent} press A slider on iOS would follow only a press on its thumb. */
  #scrub(press) {
    if (press.button !== 0) return;
    const { left, width } = this.#element.getBoundingClientRect();
    const gap = width / (this.#last || 1);
    const frameAt = (/** @type {number} */ x) =>
      Math.min(Math.max(Math.round((x - left) / gap), 0), this.#last);
    const distance = (/** @type {number} */ index) => Math.abs(left + index * gap - press.clientX);
    const [stop] = this.stops
      .filter((each) => distance(each) <= REACH)
      .sort((a, b) => distance(a) - distance(b));
    this.#go(stop ?? frameAt(press.clientX));

    let isDragging = false;
    this.#element.setPointerCapture(press.pointerId);
    this.#element.onpointermove = ({ clientX }) => {
      isDragging ||= Math.abs(clientX - press.clientX) > REACH / 2;
      if (isDragging) this.#go(frameAt(clientX));
    };
    this.#element.onpointerup = this.#element.onpointercancel = () => (this.#element.onpointermove = null);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    /** @type {Record<string, number | undefined>} */
    const stops = { ArrowLeft: this.#index - 1, ArrowRight: this.#index + 1, Home: 0, End: this.#last };
    const stop = stops[key];
    // The slider answers these keys by itself, and so does a field of text.
    if (stop !== undefined && !(target instanceof HTMLInputElement)) this.#go(stop);
    else if (key === " " && (target === this.#slider || target === document.body)) this.#toggle();
    else return;
    event.preventDefault();
  }

  /** @param {number} index */
  #go(index) {
    this.pause();
    this.#show(index);
  }

  /** @param {number} index */
  #show(index) {
    const frame = this.#frames[index];
    if (!frame || index === this.#index) return;
    this.#board.show(frame.piles, index === this.#index + 1 ? frame.played : []);
    this.#index = index;
    this.#describe();
    for (const listener of this.onShow) listener(index);
  }

  #describe() {
    const { text } = this.#frames[this.#index];
    const comment = this.#comment(this.#index);
    // A slider with the focus speaks its own value, and the step should be heard once.
    const isSpoken = document.activeElement === this.#slider;
    this.#step.setAttribute("aria-live", isSpoken ? "off" : "polite");
    this.#step.replaceChildren(text, ...(comment ? [" ", create("span", "comment", comment)] : []));
    this.#slider.valueAsNumber = this.#index;
    this.#slider.setAttribute("aria-valuetext", `${text} ${comment}`.trim());
    this.#element.style.setProperty("--shown", this.#along(this.#index));
    // Not `disabled`, which would take the focus away.
    this.#previous.setAttribute("aria-disabled", String(this.#index === 0));
    this.#next.setAttribute("aria-disabled", String(this.#index === this.#last));
  }

  /** @param {number} cursor */
  #indexOf(cursor) {
    return this.#frames.findIndex((frame) => frame.cursor === cursor);
  }

  /** @param {number} index */
  #along(index) {
    return `${(100 * index) / (this.#last || 1)}%`;
  }
}

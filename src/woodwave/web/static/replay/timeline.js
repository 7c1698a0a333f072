// The slider that lies over the graph, and its buttons: which frame is shown, and playing through them.

import catalogue from "../../../sentences.json" with { type: "json" };
import { create, find } from "../lib/dom.js";
import { speaker } from "../rules/sentences.js";
import { onWheel } from "./wheel.js";

/** @import { Board } from "../board/board.js" */
/** @import { Motion } from "../board/motion.js" */
/** @import { Frame } from "./frames.js" */

/**
 * What the buttons and keys step through: the game, or a line that leaves it.
 * @typedef {object} Track
 * @property {Frame[]} frames
 * @property {number} index The frame that is shown.
 * @property {(index: number) => string} comment What to say of a frame, after its move.
 */

const say = speaker(catalogue.replay);

const BEAT_MS = 800;
/** A line is new to the player, so it goes more slowly. */
const LINE_BEAT_MS = 1400;
/** In pixels: how near to a stop a press must be to land on it. */
const REACH = 12;

export class Timeline {
  /** @type {((index: number) => void)[]} Each is told of every other frame of the game that is shown. */
  onShow = [];
  /** @type {number[]} The frames that are worth a visit, and so are easier to hit. */
  stops = [];
  #element = find(".timeline", HTMLElement);
  #slider = find(".timeline input", HTMLInputElement);
  #step = find("#step", HTMLElement);
  #previous = find("#previous", HTMLButtonElement);
  #play = find("#play", HTMLButtonElement);
  #next = find("#next", HTMLButtonElement);
  #timer = 0;
  /** @type {Track} */
  #game;
  /** @type {Track} */
  #track;
  #board;
  #motion;

  /**
   * @param {Frame[]} frames
   * @param {Frame} shown The one that is on the board.
   * @param {Board} board
   * @param {Motion} motion
   */
  constructor(frames, shown, board, motion) {
    this.#track = this.#game = { frames, index: frames.indexOf(shown), comment: () => "" };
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
    return this.#game.frames[this.#game.index].cursor;
  }

  /** @param {(index: number) => string} comment What to say of a frame, after its move. */
  annotate(comment) {
    this.#game.comment = comment;
    this.#describe();
  }

  get #index() {
    return this.#track.index;
  }

  get #last() {
    return this.#track.frames.length - 1;
  }

  /** @param {number} cursor */
  seek(cursor) {
    this.returnToGame();
    this.#go(this.#indexOf(cursor));
  }

  /**
   * Plays a line from the position on the board. The game keeps its place meanwhile.
   * @param {Frame[]} frames
   * @param {Track["comment"]} comment
   */
  playLine(frames, comment) {
    this.#follow({ frames, index: 0, comment });
    this.#toggle();
  }

  returnToGame() {
    if (this.#track !== this.#game) this.#follow(this.#game);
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

  /** @param {Track} track */
  #follow(track) {
    this.pause();
    this.#track = track;
    this.#element.inert = track !== this.#game;
    this.#board.show(track.frames[track.index].piles);
    this.#describe();
  }

  #toggle() {
    if (this.#timer) {
      this.pause();
      return;
    }
    this.#play.setAttribute("aria-label", say("pause"));
    const beat = this.#track === this.#game ? BEAT_MS : LINE_BEAT_MS;
    this.#timer = setInterval(() => {
      if (!this.#motion.moving && !document.hidden) this.#advance();
    }, beat);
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
    const frame = this.#track.frames[index];
    if (!frame || index === this.#index) return;
    this.#board.show(frame.piles, index === this.#index + 1 ? frame.played : []);
    this.#track.index = index;
    this.#describe();
    if (this.#track === this.#game) for (const listener of this.onShow) listener(index);
  }

  #describe() {
    const { text } = this.#track.frames[this.#index];
    const comment = this.#track.comment(this.#index);
    // A slider with the focus speaks its own value, and the step should be heard once.
    const isSpoken = document.activeElement === this.#slider;
    this.#step.setAttribute("aria-live", isSpoken ? "off" : "polite");
    this.#step.replaceChildren(text, ...(comment ? [" ", create("span", "comment", comment)] : []));
    // Not `disabled`, which would take the focus away.
    this.#previous.setAttribute("aria-disabled", String(this.#index === 0));
    this.#next.setAttribute("aria-disabled", String(this.#index === this.#last));
    if (this.#track !== this.#game) return;
    this.#slider.valueAsNumber = this.#index;
    this.#slider.setAttribute("aria-valuetext", `${text} ${comment}`.trim());
    this.#element.style.setProperty("--shown", this.#along(this.#index));
  }

  /** @param {number} cursor */
  #indexOf(cursor) {
    return this.#game.frames.findIndex((frame) => frame.cursor === cursor);
  }

  /** @param {number} index */
  #along(index) {
    return `${(100 * index) / (this.#game.frames.length - 1 || 1)}%`;
  }
}

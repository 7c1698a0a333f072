// Messages to the player. They never take the focus or stand in the way of a move.

import { button, create, find } from "../../lib/dom.js";
import { STOCK, cardsOf, parseMove } from "../../lib/moves.js";
import { better, coveredBy, findRoom, isClear } from "./notice-room.js";

/** @import { Box } from "../../board/types.js" */
/** @import { Table } from "../table.js" */

/**
 * @typedef {"remark" | "advice" | "waiting" | "finish" | "stuck" | "offline" | "guide"} Topic
 *   There is at most one notice on each.
 * @typedef {{label: string, run: () => void}} Offer
 */

/** Long enough to read a sentence twice. A remark that has a button stays until the next move. */
const REMARK_MS = 7000;
/** In pixels: the shapes to try when the notices' own fits nowhere. */
const OTHER_WIDTHS = [720, 360, 280, 230, 190, 160];
/** Those in which a few sentences still read well. */
const ADVICE_WIDTHS = [440, 360, 280];
/** Room for a hint's ring and a mark, which stand out from their card. */
const MARGIN = 6;
const POINTED_OUT = "[data-hint], [data-mistake]";

export class Notices {
  /** @type {((notice: HTMLElement) => void)[]} Each is told of every new notice. */
  onShow = [];
  #region = find(".notices", HTMLElement);
  #felt = find(".felt-area", HTMLElement);
  #timer = 0;
  #hasTakenRoom = false;
  #table;

  /** @param {Pick<Table, "board" | "view">} table */
  constructor(table) {
    this.#table = table;
    // A frame later, when the board has laid the cards out for the new size.
    new ResizeObserver(() => requestAnimationFrame(() => this.#place())).observe(this.#felt);
  }

  /**
   * @param {Topic} topic
   * @param {string | HTMLElement} text
   * @param {...Offer} offers
   */
  show(topic, text, ...offers) {
    const notice = create("p", "notice", typeof text === "string" ? create("span", "", text) : text);
    const buttons = offers.map(({ label, run }) => button(label, run));
    if (buttons.length > 0) notice.append(create("span", "offers", ...buttons));
    this.put(topic, notice);
    if (topic === "remark" && buttons.length === 0) {
      this.#timer = setTimeout(() => notice.remove(), REMARK_MS);
    }
  }

  /**
   * @param {Topic} topic
   * @param {HTMLElement} notice
   */
  put(topic, notice) {
    this.clear(topic);
    notice.dataset.topic = topic;
    // The style sheet hides the table's own suggestions when they come after the solver's.
    if (topic === "advice") this.#region.prepend(notice);
    else this.#region.append(notice);
    this.#place();
    for (const listener of this.onShow) listener(notice);
  }

  /** @param {Topic} topic */
  clear(topic) {
    if (topic === "remark") clearTimeout(this.#timer);
    this.#region.querySelector(`[data-topic="${topic}"]`)?.remove();
    if (topic === "advice" && this.#hasTakenRoom) this.#takeRoom(0);
  }

  /** The cards have moved under a notice that outlasts a move. Advice stays put: see `stepAside`. */
  makeWay() {
    const first = this.#region.querySelector("[data-topic]");
    if (first && !first.matches('[data-topic="advice"]')) this.#place();
  }

  /** Move only if a card that is pointed out is covered: the player may be reaching for a button. */
  stepAside() {
    if (coveredBy(this.#region.getBoundingClientRect(), boxesOf(POINTED_OUT)) > 0) this.#place();
  }

  /** Keep off the cards in play, then what is pointed out, the other piles and their captions. */
  #place() {
    if (!this.#region.querySelector("[data-topic]")) return;
    if (this.#hasTakenRoom) this.#takeRoom(0);
    const felt = this.#felt.getBoundingClientRect();
    const edge = Math.min(Math.max(felt.height / 50, 4), felt.width / 60, 24);
    const area = {
      x: felt.x + edge,
      y: felt.y + edge,
      width: felt.width - 2 * edge,
      height: felt.height - 2 * edge,
    };
    const tiers = [this.#cardsInPlay(), ...[POINTED_OUT, ".pile:not(:empty)", ".caption"].map(boxesOf)];
    const { style } = this.#region;
    const tryWidth = (/** @type {string} */ maxWidth, avoided = tiers) => {
      style.maxWidth = maxWidth;
      return { ...findRoom(this.#region.getBoundingClientRect(), area, avoided), maxWidth };
    };
    let room = tryWidth("");
    for (const width of OTHER_WIDTHS) {
      if (!isClear(room)) room = better(room, tryWidth(`${Math.min(width, area.width)}px`));
    }
    const isAdvice = this.#region.querySelector('[data-topic="advice"]') !== null;
    // A reason may name any card, so advice takes bare felt if there is enough.
    for (const width of isAdvice ? ADVICE_WIDTHS : []) {
      if (!room.covered.some(Boolean)) break;
      const other = tryWidth(`${Math.min(width, area.width)}px`, [tiers.flat().map(withMargin)]);
      if (isClear(other)) room = other;
    }
    const [, ofPointedOut] = room.covered;
    const hidesItsMove = Boolean(ofPointedOut && this.#region.querySelector(".answer"));
    // Advice is read against the cards, so on a full felt they shrink for it. Nothing else is worth that.
    if (isAdvice && (!isClear(room) || hidesItsMove)) {
      room = tryWidth(`${area.width}px`, []);
      this.#takeRoom(felt.bottom - room.box.y);
    }

    // Held by its nearer edge, so that longer words grow into the felt and not off it.
    const { x, y, width, height } = room.box;
    const [above, below] = [y - felt.top, felt.bottom - y - height];
    style.maxWidth = room.maxWidth;
    style.left = `${x + width / 2 - felt.left}px`;
    style.top = above < below ? `${above}px` : "auto";
    style.bottom = above < below ? "auto" : `${below}px`;
  }

  /** @param {number} height How much of the felt's foot the board must leave free. */
  #takeRoom(height) {
    const { board } = this.#table;
    this.#hasTakenRoom = height > 0;
    // Captions do not shrink with the cards, and need a little at the top.
    board.element.style.marginBlock = height > 0 ? `4px ${height}px` : "";
    board.refit();
  }

  /** What shows of each card that can move or take another, where it will lie once it has landed. */
  #cardsInPlay() {
    const { board, view } = this.#table;
    const { left, top } = board.element.getBoundingClientRect();
    const ends = view.legal.flatMap((move) => {
      const transfer = parseMove(move);
      if (!transfer) return [{ source: STOCK, count: 1 }];
      // Empty piles are alike, and all of them together would leave a notice no room.
      const isTaken = cardsOf(view.piles, transfer.target).length > 0;
      return isTaken ? [transfer, { source: transfer.target, count: 1 }] : [transfer];
    });
    const distinct = new Map(ends.map((end) => [`${end.source} ${end.count}`, end]));
    return [...distinct.values()].map((end) => {
      const { x, y, width, height } = board.visiblePart(end);
      return { x: left + x, y: top + y, width, height };
    });
  }
}

/** @param {Box} box */
function withMargin({ x, y, width, height }) {
  return { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
}

/** @param {string} selector */
function boxesOf(selector) {
  // A card may be in flight, but its pile's box is already where the card will land.
  return [...document.querySelectorAll(selector)].map((element) =>
    (element.closest(".pile") ?? element).getBoundingClientRect(),
  );
}

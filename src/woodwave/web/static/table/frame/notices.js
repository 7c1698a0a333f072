// Messages to the player. They never take the focus or stand in the way of a move.

import { button, create, find } from "../../lib/dom.js";
import { STOCK, cardsOf, parseMove } from "../../lib/moves.js";
import { cardName } from "../../rules/cards.js";
import { better, coveredBy, findRoom, isClear } from "./notice-room.js";

/** @import { Box } from "../../board/types.js" */
/** @import { Table } from "../table.js" */

/**
 * @typedef {"remark" | "way-back" | "advice" | "waiting" | "finish" | "stuck" | "offline" | "guide"} Topic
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
const POINTED_OUT = "[data-hinted], [data-mistaken]";
const CARDS = ".pile:not(:empty)";
/** @type {Record<string, string>} The piles that a notice is about, by its topic. */
const SUBJECTS = { stuck: CARDS, guide: ".pile" };

export class Notices {
  /** @type {((notice: HTMLElement) => void)[]} Each is told of every new notice. */
  onShow = [];
  #region = find(".notices", HTMLElement);
  #felt = find(".felt-area", HTMLElement);
  #timer = 0;
  /** How much of the felt's foot the board has given up to the notices. */
  #roomTaken = 0;
  #table;

  /** @param {Pick<Table, "board" | "view">} table */
  constructor(table) {
    this.#table = table;
    // A frame later, when the board has laid the cards out for the new size.
    new ResizeObserver(() => requestAnimationFrame(() => this.#placeAfresh())).observe(this.#felt);
  }

  /**
   * @param {Topic} topic
   * @param {string | HTMLElement} text
   * @param {...Offer} offers
   */
  show(topic, text, ...offers) {
    this.showAbout([], topic, text, ...offers);
  }

  /**
   * @param {string[]} piles Those that it must leave in sight, besides the cards that it names.
   * @param {Topic} topic
   * @param {string | HTMLElement} text
   * @param {...Offer} offers
   */
  showAbout(piles, topic, text, ...offers) {
    const notice = create("p", "notice", typeof text === "string" ? create("span", "", text) : text);
    const buttons = offers.map(({ label, run }) => button(label, run));
    if (buttons.length > 0) notice.append(create("span", "offers", ...buttons));
    notice.dataset.about = piles.join(" ");
    this.put(topic, notice);
    if (topic === "remark" && buttons.length === 0) {
      // Any room that it took is given back with the next move, and not while the player reaches for a card.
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
    this.#placeAfresh();
    for (const listener of this.onShow) listener(notice);
  }

  /** @param {Topic} topic */
  clear(topic) {
    if (topic === "remark") clearTimeout(this.#timer);
    const notice = this.#region.querySelector(`[data-topic="${topic}"]`);
    notice?.remove();
    if (this.#roomTaken > 0 && (notice || this.#shown.length === 0)) this.#placeAfresh();
  }

  /** The cards have moved under a notice that outlasts a move. Advice stays put: see `stepAside`. */
  makeWay() {
    const [first] = this.#shown;
    if (!first || first.dataset.topic === "advice") return;
    // Room that is taken is kept, or the cards would change size from move to move.
    this.#lieIn(this.#roomTaken > 0 ? this.#roomAtFoot() : this.#bestRoom());
  }

  /** Move only if a card that is pointed out is covered: the player may be reaching for a button. */
  stepAside() {
    if (coveredBy(this.#region.getBoundingClientRect(), boxesOf(POINTED_OUT)) > 0) this.#placeAfresh();
  }

  get #shown() {
    const notices = /** @type {HTMLElement[]} */ ([...this.#region.querySelectorAll("[data-topic]")]);
    return notices.filter((notice) => notice.getClientRects().length > 0);
  }

  /** The felt, less a margin. */
  get #area() {
    const { x, y, width, height } = this.#felt.getBoundingClientRect();
    const edge = Math.min(Math.max(height / 50, 4), width / 60, 24);
    return { x: x + edge, y: y + edge, width: width - 2 * edge, height: height - 2 * edge };
  }

  #placeAfresh() {
    if (this.#roomTaken > 0) this.#takeRoom(0);
    if (this.#shown.length > 0) this.#lieIn(this.#bestRoom());
  }

  /** Off all that must stay in sight, then off the other cards and the empty piles. Failing that, the cards shrink. */
  #bestRoom() {
    const inSight = [...this.#cardsInPlay(), ...this.#subjects(), ...boxesOf(`${POINTED_OUT}, .caption`)];
    const tiers = [inSight, boxesOf(CARDS), boxesOf(".slot")];
    let room = this.#roomFor(null, tiers);
    for (const width of OTHER_WIDTHS) if (!isClear(room)) room = better(room, this.#roomFor(width, tiers));
    // Advice is read against all the cards, so it takes bare felt if there is enough.
    const isAdvice = this.#region.querySelector('[data-topic="advice"]') !== null;
    for (const width of isAdvice ? ADVICE_WIDTHS : []) {
      if (!room.covered.slice(0, 2).some(Boolean)) break;
      const other = this.#roomFor(width, [tiers.slice(0, 2).flat().map(withMargin)]);
      if (isClear(other)) room = other;
    }
    return isClear(room) ? room : this.#roomAtFoot();
  }

  #roomAtFoot() {
    const room = this.#roomFor(Infinity, []);
    const height = Math.ceil(this.#felt.getBoundingClientRect().bottom - room.box.y);
    if (height > this.#roomTaken) this.#takeRoom(height);
    return room;
  }

  /**
   * @param {number | null} width The most that the notices may have. Null leaves that to the style sheet.
   * @param {Box[][]} avoided
   */
  #roomFor(width, avoided) {
    const area = this.#area;
    const maxWidth = width === null ? "" : `${Math.min(width, area.width)}px`;
    this.#region.style.maxWidth = maxWidth;
    const size = this.#region.getBoundingClientRect();
    const room = findRoom(size, area, avoided);
    // A narrow shape may be too tall for the felt.
    return { ...room, covered: size.height > area.height ? [Infinity] : room.covered, maxWidth };
  }

  /** @param {{box: Box, maxWidth: string}} room */
  #lieIn({ box: { x, y, width, height }, maxWidth }) {
    const felt = this.#felt.getBoundingClientRect();
    const { style } = this.#region;
    // Held by its nearer edge, so that longer words grow into the felt and not off it.
    const [above, below] = [y - felt.top, felt.bottom - y - height];
    style.maxWidth = maxWidth;
    style.left = `${x + width / 2 - felt.left}px`;
    style.top = above < below ? `${above}px` : "auto";
    style.bottom = above < below ? "auto" : `${below}px`;
  }

  /** @param {number} height How much of the felt's foot the board must leave free. */
  #takeRoom(height) {
    const { board } = this.#table;
    this.#roomTaken = height;
    // Captions do not shrink with the cards, and need a little at the top.
    board.element.style.marginBlock = height > 0 ? `4px ${height}px` : "";
    board.refit();
  }

  /** The piles that the notices are about, and the cards that they name. */
  #subjects() {
    const { board, view } = this.#table;
    return this.#shown.flatMap(({ dataset: { topic = "", about = "" }, textContent: words }) => {
      const named = view.piles.flatMap(({ id, cards }) =>
        cards.flatMap((card, place) =>
          card && words?.includes(cardName(card)) ? [{ source: id, count: cards.length - place }] : [],
        ),
      );
      return [
        ...(SUBJECTS[topic] ? boxesOf(SUBJECTS[topic]) : []),
        ...about.split(" ").flatMap((pile) => board.elementOf(pile)?.getBoundingClientRect() ?? []),
        ...this.#visibleParts(named),
      ];
    });
  }

  /** The cards that can move or take another. */
  #cardsInPlay() {
    const { view } = this.#table;
    const ends = view.legal.flatMap((move) => {
      const transfer = parseMove(move);
      if (!transfer) return [{ source: STOCK, count: 1 }];
      // Empty piles are alike, and all of them together would leave a notice no room.
      const isTaken = cardsOf(view.piles, transfer.target).length > 0;
      return isTaken ? [transfer, { source: transfer.target, count: 1 }] : [transfer];
    });
    const distinct = new Map(ends.map((end) => [`${end.source} ${end.count}`, end]));
    return this.#visibleParts([...distinct.values()]);
  }

  /** @param {{source: string, count: number}[]} cards What shows of each, where it will lie once it has landed. */
  #visibleParts(cards) {
    const { board } = this.#table;
    const { left, top } = board.element.getBoundingClientRect();
    return cards.map((card) => {
      const { x, y, width, height } = board.visiblePart(card);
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

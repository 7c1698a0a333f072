// The table's one tab stop: a ring that goes from card to card. Cards come and go, but this
// element stays, so no move can lose the focus or have it read out again.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { create, find, setBox } from "../../../lib/dom.js";
import { STOCK, cardsOf, moveTo } from "../../../lib/moves.js";
import { speaker } from "../../../rules/sentences.js";
import { aloud, destinations, named, outline, sentences } from "./descriptions.js";

/** @import { Surface } from "../../types.js" */

const say = speaker(catalogue.access);

export class Cursor {
  element = find(".cursor", HTMLElement);
  /** The card's place in its pile, counted from the top. */
  count = 1;
  #readings = 0;
  #table;

  /** @param {Surface} table */
  constructor(table) {
    this.#table = table;
    this.pile =
      table.piles.find(({ id, cards }) => id !== "s" && id[0] !== "f" && cards.length > 0)?.id ?? "t1";
    table.board.element.prepend(this.element);
    this.element.addEventListener("focus", () => {
      this.draw();
      this.#read(true);
    });
    this.element.addEventListener("blur", () => {
      this.element.removeAttribute("aria-activedescendant");
      this.element.replaceChildren();
    });
  }

  get grip() {
    const [card] = this.#cards;
    return card ? this.#table.board.gripOn(card) : null;
  }

  get #cards() {
    return this.#table.board.cardsIn({ source: this.pile, count: this.count });
  }

  /**
   * How many of a pile's cards lie open to the eye; 1 if none does.
   * @param {string} pile
   */
  depthOf(pile) {
    const site = this.#table.board.geometry.sites.get(pile);
    const faces = cardsOf(this.#table.piles, pile).filter(Boolean).length;
    return site?.fan ? Math.max(1, Math.min(faces, site.fanned ?? faces)) : 1;
  }

  /**
   * @param {string} pile
   * @param {number} [count]
   */
  go(pile, count = 1) {
    const { board } = this.#table;
    const isArriving = pile !== this.pile;
    if (isArriving) board.spread(null);
    this.pile = pile;
    this.count = count;
    if (this.#cards[0]?.seat.cramped) board.spread(pile);
    this.draw();
    this.#read(isArriving || count === 1);
  }

  /** Ring the card and those that would come with it. */
  draw() {
    if (document.activeElement !== this.element) return;
    const { sites, card } = this.#table.board.geometry;
    this.count = Math.min(this.count, this.depthOf(this.pile));
    const seats = this.#cards.map(({ seat }) => seat);
    const points = seats.length > 0 ? seats : [sites.get(this.pile) ?? { x: 0, y: 0 }];
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    const [width, height] = [Math.max(...xs) - x + card.width, Math.max(...ys) - y + card.height];
    setBox(this.element, { x, y, width, height });
  }

  /**
   * A new active descendant is spoken at once, cutting the last one short, and shows in braille.
   * @param {boolean} withPile
   */
  #read(withPile) {
    const { view, piles, selection, marks } = this.#table;
    const pile = piles.find(({ id }) => id === this.pile);
    if (!pile) return;
    const { grip } = this;
    const card =
      grip &&
      (this.count > 1
        ? say("covered", { card: named(grip.card), covering: this.count - 1 })
        : named(grip.card));
    const grade = selection.grip && marks.grades[moveTo(selection.grip, pile.id).move];
    const prospect = selection.grip
      ? selection.accepting.includes(pile.id) && say(grade ? `accepts_${grade}` : "accepts")
      : pile.id === STOCK
        ? marks.stockInWords()
        : destinations(view, grip, marks.grades);
    const reading = create("span", "");
    reading.id = `reading-${(this.#readings += 1)}`;
    reading.setAttribute("role", "img");
    reading.setAttribute("aria-roledescription", grip ? "card" : "pile");
    reading.setAttribute(
      "aria-label",
      sentences(...[withPile && outline(view, pile), card, prospect].map(aloud)),
    );
    this.element.replaceChildren(reading);
    this.element.setAttribute("aria-activedescendant", reading.id);
  }
}

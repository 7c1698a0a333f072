// One pile's elements: the box that holds its cards, and the slot marked on the felt beneath.

import catalogue from "../../../sentences.json" with { type: "json" };
import { create, find, setBox } from "../lib/dom.js";
import { WASTE, cardsOf } from "../lib/moves.js";
import { speaker } from "../rules/sentences.js";
import { cardName, glyph, rankLabel } from "./deck.js";
import { isFanned } from "./fan.js";

/** @import { NextCard, PileView } from "../lib/protocol.js" */
/** @import { Card } from "./card.js" */
/** @import { Geometry, Site } from "./geometry.js" */
/** @import { Box } from "./types.js" */

const say = speaker(catalogue.board);

export class Pile {
  element = create("div", "pile");
  /** @type {Box} The slot and the fan on it. */
  box = { x: 0, y: 0, width: 0, height: 0 };
  slot = create("div", "slot");
  /** The part of the slot that is written anew, which leaves room for a feature's button. */
  #writing = create("div", "writing");
  /** What the slot says now, to leave it alone when nothing has changed. */
  #inscription = "";

  /**
   * @param {PileView} pile
   * @param {HTMLElement} board
   */
  constructor({ id, name }, board) {
    this.element.dataset.pile = id;
    this.element.setAttribute("role", "group");
    this.element.setAttribute("aria-label", name);
    this.slot.dataset.slot = id;
    this.slot.append(this.#writing);
    board.append(this.slot, this.element);
  }

  /**
   * @param {PileView} pile
   * @param {Card[]} cards Already given their seats.
   * @param {Site} site
   * @param {Geometry["card"]} size
   */
  update(pile, cards, site, size) {
    const seats = cards.map(({ seat }) => seat);
    this.box = {
      x: site.x,
      y: site.y,
      width: Math.max(site.x, ...seats.map(({ x }) => x)) - site.x + size.width,
      height: Math.max(site.y, ...seats.map(({ y }) => y)) - site.y + size.height,
    };
    setBox(this.element, this.box);
    setBox(this.slot, { ...this.box, ...size });
    this.slot.classList.toggle("across", site.fan === "right" || (site.group !== undefined && !site.centred));
    this.slot.classList.toggle("tucked", site.tucked === true);

    const isSquared = (/** @type {number} */ i) => i >= 0 && i < cards.length - 1 && !isFanned(i, pile, site);
    for (const [i, card] of cards.entries()) {
      const present = this.element.children[i] ?? null;
      if (present !== card.element) this.element.insertBefore(card.element, present);
      // Shadows would add up to black, and drawing a whole stock of backs is wasted work.
      card.mark("stacked", isSquared(i - 1));
      card.mark("buried", !card.code && [i, i + 1, i + 2].every(isSquared));
      card.mark("shaded", site.shaded === true && card.code !== null && i < cards.length - pile.run);
    }
  }

  /** @param {"accepts" | "aimed" | null} light */
  highlight(light) {
    this.element.classList.toggle("accepts", light !== null);
    this.element.classList.toggle("aimed", light === "aimed");
  }

  /**
   * Write on the slot and above it.
   * @param {PileView} pile
   * @param {Site} site
   * @param {PileView[]} piles All that are on the table.
   */
  inscribe({ cards, needs }, { caption, label = "", group, mark, deal = 1 }, piles) {
    const counted = group ? piles.filter(({ id }) => id.startsWith(group)) : [{ cards }];
    const total = counted.reduce((sum, pile) => sum + pile.cards.length, 0);
    const isMarked = mark && cards.length === 0 && (mark !== "redeal" || cardsOf(piles, WASTE).length > 0);
    const inscription = JSON.stringify([total, needs, caption, label, isMarked]);
    if (inscription === this.#inscription) return;
    this.#inscription = inscription;

    this.#writing.replaceChildren();
    if (needs && cards.length === 0) this.#writing.append(create("span", "base", rankLabel(needs.rank)));
    if (isMarked) this.#writing.append(find(`#mark-${mark}`, HTMLTemplateElement).content.cloneNode(true));
    if (caption === "needs" && needs) this.#writing.append(nextCard(needs));
    if (caption === "label") this.#writing.append(create("span", "caption", label));
    if (caption === "deals") this.#writing.append(dealsLeft(Math.ceil(total / deal)));
    if (caption === "suits") this.#writing.append(suitsFinished(counted));
    if (caption === "count") {
      const count = create("b", "count", String(total));
      this.#writing.append(create("span", "caption", create("span", "label", `${label} `), count));
    }
  }
}

/** @param {number} deals */
function dealsLeft(deals) {
  const [count, noun, spare] = say("deals_left", { count: deals }).split("|");
  const words = create("span", "label", noun, create("span", "spare", spare));
  return create("span", "caption", create("b", "count", count), words);
}

/** @param {Pick<PileView, "cards">[]} foundations */
function suitsFinished(foundations) {
  const finished = foundations.filter(({ cards }) => cards.length > 0).length;
  const [count, words] = say("suits_finished", { finished, suits: foundations.length }).split("|");
  return create("span", "caption", create("b", "count", count), create("span", "label", words));
}

/** @param {NextCard} needs */
function nextCard({ rank, suits }) {
  // Where any suit will do, the rank says it all.
  const pips = suits.length < 4 ? [...suits].map((suit) => glyph("suit", suit)) : [];
  const next = create("span", "label", say("next"));
  const caption = create("span", "caption needs", next, create("b", "", rankLabel(rank)), ...pips);
  caption.classList.toggle("suited", pips.length > 0);
  caption.classList.toggle("red", /^[DH]+$/.test(suits));
  caption.setAttribute("role", "img");
  caption.setAttribute("aria-label", say("next_card", { card: cardName(rank, suits) }));
  return caption;
}

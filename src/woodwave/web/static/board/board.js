// The felt: shows a position, and says what lies at a point.

import { arrangement } from "../lib/appearance.js";
import { STOCK, isFoundation } from "../lib/moves.js";
import { Card } from "./card.js";
import { fan, spread } from "./fan.js";
import { fit, overlap } from "./geometry.js";
import { Pile } from "./pile.js";
import { reconcile } from "./reconcile.js";
import { beforeSuitsLeft } from "./suits.js";

/** @import { Grip } from "../lib/moves.js" */
/** @import { PileView } from "../lib/protocol.js" */
/** @import { Motion } from "./motion.js" */
/** @import { Box, Layout, Point } from "./types.js" */

export class Board {
  /** @type {Set<Card>} Cards in the player's hand, which the board leaves alone. */
  held = new Set();
  /** @type {Map<string, Card[]>} */
  #stacks = new Map();
  /** @type {string | null} The column that is opened out to be read. */
  #spread = null;
  #piles;
  #views;
  #layout;
  #motion;

  /**
   * @param {HTMLElement} element
   * @param {PileView[]} piles
   * @param {Layout} layout
   * @param {Motion} motion
   */
  constructor(element, piles, layout, motion) {
    this.element = element;
    this.#piles = piles;
    this.#layout = layout;
    this.#motion = motion;
    this.#views = new Map(piles.map((pile) => [pile.id, new Pile(pile, element)]));
    this.geometry = this.#measure();
    this.#place(piles);
    new ResizeObserver(() => this.#resize()).observe(element);
  }

  get cards() {
    return [...this.#stacks.values()].flat();
  }

  /**
   * Move the cards to a position.
   * @param {PileView[]} piles
   * @param {string[]} [played] The moves that led there, to be flown in order.
   */
  show(piles, played = []) {
    const between = played.length === 1 && beforeSuitsLeft(this.#piles, piles, played[0]);
    if (between) this.#carry(between, played, true);
    this.#carry(piles, between ? [] : played, played.length > 0);
  }

  /**
   * @param {PileView[]} piles
   * @param {string[]} played
   * @param {boolean} isOnward Whether play led there. If not, all the cards fly at once.
   */
  #carry(piles, played, isOnward) {
    const before = new Map(this.cards.map((card) => [card, { ...card }]));
    const turns = this.#arrange(piles, played);
    /** @type {Card[][]} */
    const cascade = played.map(() => []);
    /** @type {Card[]} Those that no move names, and that go one by one: a deal, or a finished suit. */
    const stream = [];

    for (const card of this.cards) {
      const was = before.get(card);
      if (!was) {
        this.#motion.land(card);
        continue;
      }
      if (!was.code !== !card.code) this.#motion.flip(card);
      if (was.pile !== card.pile) {
        this.held.delete(card);
        card.draw(card.at);
        const group = cascade[turns.get(card) ?? -1];
        const isDealt = was.pile === STOCK && this.geometry.sites.get(STOCK)?.deal;
        if (group) group.push(card);
        else if (isOnward && (isDealt || isFoundation(card.pile))) stream.push(card);
        else this.#motion.fly(card);
      } else if (!this.held.has(card) && !sameSpot(was.seat, card.seat)) {
        this.#motion.shift(card);
      }
    }
    const groups = cascade.filter((group) => group.length > 0);
    if (stream.some(({ pile }) => this.geometry.sites.get(pile)?.wholeSuit)) {
      this.#motion.cascade(groups);
      this.#motion.stream(stream);
    } else {
      // A deal goes from left to right, and foundations rise together.
      this.#motion.stream(stream.sort((a, b) => (isFoundation(a.pile) ? a.seat.z - b.seat.z : 0)));
      this.#motion.cascade(groups);
    }
  }

  /**
   * Deal a position from the stock, or from the near edge in a game that has none.
   * @param {PileView[]} piles
   */
  deal(piles) {
    this.#place(piles);
    const { sites, width, height, card } = this.geometry;
    const hand = sites.get(STOCK) ?? { x: (width - card.width) / 2, y: height - card.height };
    const dealt = this.cards.filter(({ pile }) => pile !== STOCK);
    dealt.sort((a, b) => a.seat.z - b.seat.z);
    this.#motion.deal(dealt, hand);
  }

  /**
   * Open out one column, or none.
   * @param {string | null} pile
   */
  spread(pile) {
    if (pile === this.#spread) return;
    this.#spread = pile;
    this.element.classList.toggle("reading", pile !== null);
    for (const [id, view] of this.#views) view.element.classList.toggle("spread", id === pile);
    this.show(this.#piles);
  }

  /**
   * The uppermost card at a point. Flying cards count as landed, so quick play finds what it expects.
   * @param {Point} point
   */
  cardAt(point) {
    const hits = this.cards.filter(({ seat }) => contains({ ...seat, ...this.geometry.card }, point));
    return hits.sort((a, b) => a.seat.z - b.seat.z).at(-1);
  }

  /** @param {Point} point */
  pileAt(point) {
    return [...this.#views].find(([, { box }]) => contains(box, point))?.[0];
  }

  /**
   * The piles that a card at this point overlaps, the most overlapped first.
   * @param {Point} corner
   */
  pilesUnder(corner) {
    const card = { ...corner, ...this.geometry.card };
    return [...this.#views]
      .map(([id, { box }]) => ({ id, area: overlap(card, box) }))
      .filter(({ area }) => area > 0)
      .sort((a, b) => b.area - a.area)
      .map(({ id }) => id);
  }

  /**
   * A face-up card and all that cover it.
   * @param {Card} card
   * @returns {Grip | null}
   */
  gripOn(card) {
    const stack = this.#stacks.get(card.pile) ?? [];
    if (!card.code) return null;
    // Only a fan offers more than its top card.
    if (!this.geometry.sites.get(card.pile)?.fan && card !== stack.at(-1)) return null;
    return { source: card.pile, count: stack.length - stack.indexOf(card), card: card.code };
  }

  /** @param {{source: string, count: number}} grip */
  cardsIn({ source, count }) {
    return this.#stacks.get(source)?.slice(-count) ?? [];
  }

  /**
   * What shows of a card once it has landed, or the slot of an empty pile.
   * @param {{source: string, count: number}} grip
   * @returns {Box}
   */
  visiblePart(grip) {
    const { sites, card } = this.geometry;
    const [seat, cover] = this.cardsIn(grip).map(({ seat }) => seat);
    const { x, y } = seat ?? sites.get(grip.source) ?? { x: 0, y: 0 };
    const shown = (/** @type {number} */ gap, /** @type {number} */ whole) =>
      gap > 0 ? Math.min(gap, whole) : whole;
    return {
      x,
      y,
      width: shown((cover?.x ?? x) - x, card.width),
      height: shown((cover?.y ?? y) - y, card.height),
    };
  }

  /** @param {string} pile */
  elementOf(pile) {
    return this.#views.get(pile)?.element;
  }

  /** @param {string} pile */
  slotOf(pile) {
    return this.#views.get(pile)?.slot;
  }

  /**
   * @param {string[]} accepting
   * @param {string} [aimed] The pile on which the held card would land.
   */
  highlight(accepting, aimed) {
    for (const [id, view] of this.#views) {
      if (id === aimed) view.highlight("aimed");
      else view.highlight(accepting.includes(id) ? "accepts" : null);
    }
  }

  /** Lay the table out afresh, as when the player has chosen another arrangement. */
  refit() {
    this.geometry = this.#measure();
    this.#place(this.#piles);
  }

  #measure() {
    const geometry = fit(this.#layout, this.element.clientWidth, this.element.clientHeight, arrangement());
    this.element.style.setProperty("--card-width", `${geometry.card.width}px`);
    this.element.classList.toggle("small", geometry.card.width < 70);
    return geometry;
  }

  #resize() {
    const { clientWidth, clientHeight } = this.element;
    if (clientWidth !== this.geometry.width || clientHeight !== this.geometry.height) this.refit();
  }

  /**
   * Show a position without any flight.
   * @param {PileView[]} piles
   */
  #place(piles) {
    this.held.clear();
    this.#arrange(piles, []);
    for (const card of this.cards) this.#motion.land(card);
  }

  /**
   * Give every card its pile, face and seat. Getting it there is up to the caller.
   * @param {PileView[]} piles
   * @param {string[]} played
   */
  #arrange(piles, played) {
    const { stacks, turns, spare } = reconcile(this.#stacks, piles, played, () => new Card());
    for (const card of spare) card.element.remove();
    this.#piles = piles;
    this.#stacks = stacks;
    for (const pile of piles) {
      const site = this.geometry.sites.get(pile.id);
      if (!site) throw new Error(`The layout has no place for ${pile.id}`);
      const seats = (pile.id === this.#spread ? spread : fan)(pile, site, this.geometry);
      const cards = stacks.get(pile.id) ?? [];
      for (const [i, card] of cards.entries()) {
        Object.assign(card, { pile: pile.id, anchor: site, seat: seats[i] });
        card.paint(pile.cards[i] ?? null, site.face);
      }
      const view = this.#views.get(pile.id);
      view?.update(pile, cards, site, this.geometry.card);
      view?.inscribe(pile, site, piles);
    }
    return turns;
  }
}

/**
 * @param {Box} box
 * @param {Point} point
 */
function contains({ x, y, width, height }, point) {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/**
 * @param {Card["at"]} a
 * @param {Card["at"]} b
 */
function sameSpot(a, b) {
  return a.x === b.x && a.y === b.y && a.z === b.z;
}

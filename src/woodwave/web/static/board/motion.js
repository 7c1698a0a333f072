// Flies cards to their seats. The DOM is already in its final state: this only draws the way
// there, so input never has to wait for it.

import { pace } from "../lib/appearance.js";

/** @import { Card } from "./card.js" */
/** @import { Point, Spot } from "./types.js" */
/** @typedef {{from: Spot, to: Spot, start: number, end: number, lifted: boolean}} Leg */

// At normal speed.
const FLIGHT_MS = 240;
const SHIFT_MS = 140;
const DEAL_MS = 520;
/** Between the cards of a cascade, which hurries so as to last no longer than CASCADE_MS. */
const BEAT_MS = 130;
const CASCADE_MS = 2200;
/** Between the cards of a stream, several of which are in the air at once. */
const STREAM_BEAT_MS = 45;
const FLYING_Z = 400;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** A hidden tab draws no frames, so nothing may wait for one there. */
export function isAnimated() {
  return pace() > 0 && !reducedMotion.matches && !document.hidden;
}

export class Motion {
  /** @type {Map<Card, Leg[]>} */
  #journeys = new Map();
  /** @type {Animation[]} Flips and shakes, which the browser runs by itself. */
  #flourishes = [];
  #frame = 0;
  /** The earliest that the next card of a cascade may leave. */
  #nextTurn = 0;
  #onRest;

  /** @param {() => void} onRest Called when the last card lands. */
  constructor(onRest) {
    this.#onRest = onRest;
  }

  get moving() {
    return this.#journeys.size > 0 || this.#flourishes.length > 0;
  }

  /**
   * Leave for the card's seat now, from wherever it is.
   * @param {Card} card
   */
  fly(card) {
    const now = performance.now();
    this.#nextTurn = now + FLIGHT_MS * 0.6 * pace();
    this.#travel(card, [leg(card.at, card.seat, now, FLIGHT_MS)]);
  }

  /**
   * Follow a fan that has tightened or opened.
   * @param {Card} card
   */
  shift(card) {
    const last = this.#journeys.get(card)?.at(-1);
    if (last) last.to = card.seat;
    else this.#travel(card, [leg(card.at, card.seat, performance.now(), SHIFT_MS, false)]);
  }

  /**
   * Fly one after another, each card finishing any flight that it is on first.
   * @param {Card[][]} groups The cards of a group fly together.
   */
  cascade(groups, beatMs = BEAT_MS) {
    const beat = Math.min(beatMs, CASCADE_MS / groups.length) * pace();
    for (const group of groups) {
      const landings = group.map((card) => this.#journeys.get(card)?.at(-1)?.end ?? 0);
      const start = Math.max(performance.now(), this.#nextTurn, ...landings);
      for (const card of group) {
        const legs = this.#journeys.get(card) ?? [];
        this.#travel(card, [...legs, leg(legs.at(-1)?.to ?? card.at, card.seat, start, FLIGHT_MS)]);
      }
      this.#nextTurn = start + beat;
    }
  }

  /**
   * Fly close behind one another, in a ribbon.
   * @param {Card[]} cards
   */
  stream(cards) {
    const singles = cards.map((card) => [card]);
    this.cascade(singles, STREAM_BEAT_MS);
  }

  /**
   * @param {Card[]} cards
   * @param {Point} hand Where they are dealt from.
   */
  deal(cards, hand) {
    const now = performance.now();
    for (const [i, card] of cards.entries()) {
      const start = now + (i * DEAL_MS * pace()) / cards.length;
      card.mark("undealt", true);
      this.#travel(card, [leg({ ...hand, z: FLYING_Z }, card.seat, start, FLIGHT_MS)]);
    }
    this.#nextTurn = now + (DEAL_MS + FLIGHT_MS) * pace();
  }

  /**
   * End a card's journey and draw it on its seat.
   * @param {Card} card
   */
  land(card) {
    this.#journeys.delete(card);
    card.mark("flying", false);
    card.mark("undealt", false);
    card.draw(card.seat);
  }

  /** @param {Card} card */
  flip(card) {
    this.#flourish(card, { scale: ["0.1 1.04", "1 1"] }, SHIFT_MS);
  }

  /** @param {Card} card */
  shake(card) {
    this.#flourish(card, { rotate: ["0deg", "-2.5deg", "2.5deg", "-1.5deg", "0deg"] }, FLIGHT_MS);
  }

  /**
   * @param {Card} card
   * @param {PropertyIndexedKeyframes} keyframes
   * @param {number} duration
   */
  #flourish(card, keyframes, duration) {
    if (!isAnimated()) return;
    this.#flourishes.push(card.element.animate(keyframes, duration * pace()));
    this.#wake();
  }

  /**
   * @param {Card} card
   * @param {Leg[]} legs
   */
  #travel(card, legs) {
    if (!isAnimated()) {
      this.land(card);
      return;
    }
    this.#journeys.set(card, legs);
    this.#wake();
  }

  #wake() {
    if (!this.#frame) this.#frame = requestAnimationFrame(() => this.#tick());
  }

  #tick() {
    const now = performance.now();
    for (const [card, legs] of this.#journeys) {
      const current = legs.find(({ end }) => end > now);
      if (!current) {
        this.land(card);
      } else if (now < current.start) {
        card.draw(current.from);
      } else {
        card.mark("undealt", false);
        card.mark("flying", current.lifted);
        card.draw(along(current, now));
      }
    }
    this.#flourishes = this.#flourishes.filter(({ playState }) => playState === "running");
    this.#frame = 0;
    if (this.moving) this.#wake();
    else this.#onRest();
  }
}

/**
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} start
 * @param {number} duration
 * @returns {Leg}
 */
function leg(from, to, start, duration, lifted = true) {
  return { from, to, start, end: start + duration * pace(), lifted };
}

/**
 * @param {Leg} leg
 * @param {number} now
 * @returns {Spot}
 */
function along({ from, to, start, end, lifted }, now) {
  const eased = 1 - (1 - (now - start) / (end - start)) ** 3;
  return {
    x: from.x + (to.x - from.x) * eased,
    y: from.y + (to.y - from.y) * eased,
    z: lifted ? FLYING_Z + to.z : to.z,
  };
}

// Cards and piles as they are read aloud.

import { cardName } from "../../../board/deck.js";
import { STOCK, cardsOf, holds, isFoundation, moveTo, targetsOf } from "../../../lib/moves.js";
import { GAMES } from "../../../rules/games.js";
import { byGrade } from "../coach/marks.js";

/** @import { Grip } from "../../../lib/moves.js" */
/** @import { Grade, PileView, View } from "../../../lib/protocol.js" */

/** @param {string | null | undefined} code */
export function named(code) {
  return code ? cardName(code.charAt(0), code.charAt(1)) : "a face-down card";
}

/**
 * @param {number} count
 * @param {string} [noun]
 */
export function counted(count, noun = "card") {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {...(string | false | null | undefined)} parts */
export function sentences(...parts) {
  return parts.flatMap((part) => (part ? `${part.charAt(0).toUpperCase()}${part.slice(1)}.` : [])).join(" ");
}

/**
 * @param {View} view
 * @param {string} id
 */
export function pileName(view, id) {
  return view.piles.find((pile) => pile.id === id)?.name ?? id;
}

/**
 * @param {string | null | undefined} card
 * @param {number} count It, and those that lie on it.
 */
export function group(card, count) {
  return count > 1 ? `${named(card)} and ${count - 1} more` : named(card);
}

/**
 * "can go to column 3 or column 5", or nothing. With grades, the best come first: "column 5 (best)".
 * @param {View} view
 * @param {Grip | null} grip
 * @param {Record<string, Grade>} [grades] By move.
 */
export function destinations(view, grip, grades = {}) {
  if (!grip || !holds(view.piles, grip)) return "";
  const gradeOf = (/** @type {string} */ id) => grades[moveTo(grip, id).move];
  const targets = targetsOf(view, grip).sort((one, other) => byGrade(gradeOf(one), gradeOf(other)));
  const names = targets.slice(0, 3).map((id) => pileName(view, id) + gradeInWords(gradeOf(id)));
  if (targets.length > 3) names.push(counted(targets.length - 3, "other pile"));
  return names.length > 0 ? `can go to ${names.join(" or ")}` : "";
}

/** @param {Grade | undefined} grade */
export function gradeInWords(grade) {
  return grade ? ` (${grade})` : "";
}

/**
 * "column 3, 7 cards, 3 face down".
 * @param {View} view
 * @param {PileView} pile
 */
export function outline(view, { id, name, cards, needs }) {
  const hidden = id === STOCK ? 0 : cards.filter((code) => !code).length;
  const parts = [name, cards.length > 0 ? counted(cards.length) : "empty"];
  if (hidden > 0) parts.push(`${hidden} face down`);
  if (id === STOCK && cards.length === 0 && view.legal.includes(STOCK)) parts.push("turns the waste over");
  if (id === STOCK && cards.length > 0) parts.push(...dealsLeft(view));
  if (needs) {
    const card = cardName(needs.rank, needs.suits);
    parts.push(`needs ${needs.suits.length < 4 ? card : `any ${card.split(" ")[0]}`}`);
  }
  return parts.join(", ");
}

/**
 * "3 deals left", in a game whose stock is counted so.
 * @param {View} view
 */
export function dealsLeft({ game, piles }) {
  const { countsDeals, columns } = GAMES[game];
  const deals = Math.ceil(cardsOf(piles, STOCK).length / columns.length);
  return countsDeals ? [`${counted(deals, "deal")} left`] : [];
}

/**
 * A pile with its face-up cards, from the bottom to the top.
 * @param {View} view
 * @param {PileView} pile
 * @param {number} [most] Only so many top cards.
 */
export function reading(view, pile, most = Infinity) {
  const faces = pile.cards.filter(Boolean);
  const read = faces.slice(-most).map(named).join(", ");
  return sentences(outline(view, pile), faces.length > most ? `on top: ${read}` : read);
}

/**
 * @param {View} view
 * @param {(pile: string) => number} spread How many of a pile's cards lie open to the eye.
 */
export function wholeTable(view, spread) {
  const piles = view.piles.map((pile) => reading(view, pile, isFoundation(pile.id) ? 1 : spread(pile.id)));
  return [sentences(counted(view.moves, "move"), baseRank(view)), ...piles].join(" ");
}

/** @param {View} view */
export function baseRank({ base }) {
  return base && `base rank ${cardName(base, "").split(" ")[0]}`;
}

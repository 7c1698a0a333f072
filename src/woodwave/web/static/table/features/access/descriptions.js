// Cards and piles as they are read aloud.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { cardName, rankInWords } from "../../../board/deck.js";
import { STOCK, cardsOf, holds, isFoundation, moveTo, targetsOf } from "../../../lib/moves.js";
import { GAMES } from "../../../rules/games.js";
import { speaker } from "../../../rules/sentences.js";
import { byGrade } from "../coach/marks.js";

/** @import { Grip } from "../../../lib/moves.js" */
/** @import { Grade, PileView, View } from "../../../lib/protocol.js" */

const say = speaker(catalogue.access);

/** @param {string | null | undefined} code */
export function named(code) {
  return code ? cardName(code.charAt(0), code.charAt(1)) : say("face_down_card");
}

/** @param {...(string | false | null | undefined)} parts Whole sentences, or none. */
export function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}

/** @param {string | false | null | undefined} label A name or a description, to be heard as a sentence. */
export function aloud(label) {
  return label ? say("label", { label }) : "";
}

/**
 * @param {View} view
 * @param {string} id
 */
export function pileName(view, id) {
  return view.piles.find((pile) => pile.id === id)?.name ?? id;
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
  const [first, second, third] = targets.map((id) => {
    const [pile, grade] = [pileName(view, id), gradeOf(id)];
    return grade ? say(`graded_${grade}`, { pile }) : pile;
  });
  if (targets.length > 3) return say("to_more_piles", { first, second, third, count: targets.length - 3 });
  const key = third ? "to_three_piles" : second ? "to_two_piles" : "to_a_pile";
  return first ? say(key, { first, second, third }) : "";
}

/**
 * "column 3, 7 cards, 3 face down".
 * @param {View} view
 * @param {PileView} pile
 */
export function outline(view, { id, name: pile, cards, needs }) {
  const count = cards.length;
  if (needs) {
    return needs.suits.length < 4
      ? say("pile_needs", { pile, count, card: cardName(needs.rank, needs.suits) })
      : say("pile_needs_any", { pile, count, rank: rankInWords(needs.rank) });
  }
  if (id !== STOCK) {
    const hidden = cards.filter((code) => !code).length;
    return say(hidden ? "pile_with_hidden" : "pile", { pile, count, hidden });
  }
  if (count === 0 && view.legal.includes(STOCK)) return say("stock_turns_over", { pile });
  const deals = dealsLeft(view) ?? 0;
  return say(deals > 1 ? "stock_of_deals" : deals ? "stock_of_a_deal" : "pile", { pile, count, deals });
}

/**
 * Null, unless the game's stock is counted in deals.
 * @param {View} view
 */
export function dealsLeft({ game, piles }) {
  const { countsDeals, columns } = GAMES[game];
  return countsDeals ? Math.ceil(cardsOf(piles, STOCK).length / columns.length) : null;
}

/**
 * A pile with its face-up cards, from the bottom to the top.
 * @param {View} view
 * @param {PileView} pile
 * @param {number} [most] Only so many top cards.
 */
export function reading(view, pile, most = Infinity) {
  const faces = pile.cards.filter(Boolean);
  const cards = faces.slice(-most).map(named).join(", ");
  return sentences(aloud(outline(view, pile)), faces.length > most ? say("on_top", { cards }) : aloud(cards));
}

/**
 * @param {View} view
 * @param {(pile: string) => number} spread How many of a pile's cards lie open to the eye.
 */
export function wholeTable(view, spread) {
  const piles = view.piles.map((pile) => reading(view, pile, isFoundation(pile.id) ? 1 : spread(pile.id)));
  return sentences(say("moves", { count: view.moves }), baseRank(view), ...piles);
}

/** @param {View} view */
export function baseRank({ base }) {
  return base && say("base_rank", { rank: rankInWords(base) });
}

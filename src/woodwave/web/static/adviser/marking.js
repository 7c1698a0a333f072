// Asks the unit of coaching/marking/answers.py.

import catalogue from "../../../sentences.json" with { type: "json" };
import { parseMove } from "../rules/moves.js";
import { STOCK } from "../rules/piles.js";
import { speaker } from "../rules/sentences.js";
import contract from "./built/contract.json" with { type: "json" };
import { factInWords, theCard, worded } from "./words.js";

/**
 * @import { Finding, PracticeAnswer } from "../lib/protocol.js"
 * @import { Desk } from "./desk.js"
 * @import { Compiled } from "./records.js"
 * @import { Layout, PracticeRequest } from "./requests.js"
 */

const say = speaker(catalogue.remarks);

const { NO_MOVE, RIGHT, WRONG, WAITING, UNDECIDABLE, SHOWN, REFUSED } = contract.constants.marking;
/** @type {Record<number, Finding>} */
const FINDINGS = {
  [RIGHT]: "right",
  [WRONG]: "wrong",
  [WAITING]: "waiting",
  [UNDECIDABLE]: "undecided",
  [SHOWN]: "shown",
};
const REMARK_KEYS = /** @type {Record<number, keyof typeof catalogue.remarks>} */ (contract.remarks);

/** @type {(desk: Desk, request: PracticeRequest) => PracticeAnswer} */
export function markAnswer(desk, { sight, moves, played }) {
  const codeOf = (/** @type {string} */ move) => desk.moveCode(parseMove(move));
  const marking = desk.units.newRecord("marking");
  Object.assign(marking, {
    sight: desk.sight(sight),
    played: played ? codeOf(played) : NO_MOVE,
    count: moves.length,
    moves: moves.map(codeOf),
  });
  desk.units.run("marking", marking);
  if (marking.finding === REFUSED) throw new RangeError(`${moves.join(" ")} is no answer here.`);
  const { advice, best, remarks } = marking;
  const { line_start: start, line_end: end } = advice.options.each[0];
  const runsOut = remarks.line.slice(0, marking.finding === WRONG ? remarks.line_length : 0);
  const line = best === NO_MOVE ? runsOut : advice.options.lines.slice(start, end);
  const reason = marking.has_reason
    ? [factInWords(desk, layoutOf(desk, marking.sight.seen, sight), advice.case)]
    : [];
  return {
    finding: FINDINGS[marking.finding],
    reason: [...reason, ...remarksInWords(desk, sight, remarks)].join(" "),
    best: best === NO_MOVE ? null : worded(desk, sight, best),
    line: Array.from(line, (code) => `${desk.move(Number(code))}`),
    is_best: Boolean(marking.is_best),
    goes_on: Boolean(marking.goes_on),
  };
}

/** @type {(desk: Desk, sight: Layout, remarks: Compiled) => string[]} */
function remarksInWords(desk, sight, remarks) {
  const named = (/** @type {number} */ code) => theCard(desk.card(code, sight.base));
  return Array.from({ length: remarks.count }, (_, place) => {
    const { key, card, other, third, pile, number, most } = remarks.each[place];
    return say(REMARK_KEYS[key], {
      card: named(card),
      other: named(other),
      third: named(third),
      pile: desk.game.pileName(desk.piles[pile]),
      number,
      most,
    });
  });
}

/**
 * A `STATE` that play from the sight has led to.
 * @type {(desk: Desk, state: Compiled, sight: Layout) => Layout}
 */
function layoutOf(desk, { cards, starts, hidden }, { base, mode }) {
  const piles = desk.game.piles.map((pile) => {
    const place = desk.piles.indexOf(pile);
    const held = [...cards.slice(starts[place], starts[place + 1])];
    if (pile === STOCK) held.reverse();
    return held.map((code) => (code === contract.unknownCard ? null : desk.card(code, base)));
  });
  const { first_column: first, waste } = desk.solver.rules;
  return { piles, hidden: [...hidden.slice(first, waste)], base, mode };
}

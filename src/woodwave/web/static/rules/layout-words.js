// The parts of layout text: numbered lines, their words, and cards as people type them.

import catalogue from "../../../sentences.json" with { type: "json" };
import { RANKS, packs, rankOf } from "./cards.js";
import { LayoutError } from "./errors.js";
import { speaker } from "./sentences.js";

/** @import { Card } from "./cards.js" */

export const say = speaker(catalogue.layout_text);

const LONGEST_QUOTE = 40;
/** @type {Record<string, string>} */
const SUIT_SYMBOLS = { "♣": "C", "♧": "C", "♦": "D", "♢": "D", "♥": "H", "♡": "H", "♠": "S", "♤": "S" };
/** Byte-order marks, zero-width spaces and the marks that turn a suit symbol into an emoji. */
// eslint-disable-next-line no-control-regex -- Old editors end a file with this one.
const INVISIBLE = /\ufeff|\u200b|\ufe0e|\ufe0f|\x1a/g;
/** Quotation marks, punctuation, and all that Python takes for a space. */
// eslint-disable-next-line no-control-regex -- They are spaces there.
const SEPARATORS = /[\s\x1c-\x1f\x85,;|"'“”‘’`]+/;
/** @type {Record<string, string>} */
const RANK_WORDS = { 10: "T", ACE: "A", JACK: "J", QUEEN: "Q", KING: "K" };
/** No rank shares a letter with a suit, so either may come first. */
const SPELLINGS = new Map(
  packs(1).flatMap((card) => {
    const [letter, suit] = card;
    const number = String(rankOf(card));
    const spellings = [letter, number, number.replace("10", "0")].flatMap((rank) => [
      rank + suit,
      suit + rank,
    ]);
    return spellings.map((spelling) => [spelling, card]);
  }),
);

/** One line that says something. */
export class Line {
  /**
   * @param {number} number
   * @param {string} label In lower case.
   * @param {string[]} words
   */
  constructor(number, label, words) {
    this.number = number;
    this.label = label;
    this.words = words;
  }

  /** @param {string} cause */
  error(cause) {
    return new LayoutError(say("at_line", { line: this.number, cause }));
  }

  /** @param {string} word The card that it stands for. */
  card(word) {
    const card = readCard(word);
    if (!card) throw this.error(say("not_a_card", { text: quoted(word) }));
    return card;
  }

  /** The one rank that this line gives. */
  rank() {
    const word = this.words.join(" ").toUpperCase();
    const rank = [...RANKS].indexOf(RANK_WORDS[word] ?? word) + 1;
    if (!rank) throw this.error(say("not_a_rank", { text: quoted(word) }));
    return rank;
  }
}

/** @param {string} word Whether a card is written like `<7C>`. */
export function isFaceDown(word) {
  return word.startsWith("<") && word.endsWith(">");
}

/**
 * In any letter case, and like QH, 12H, H12, or 0H for a ten.
 * @type {(word: string) => Card | undefined}
 */
export function readCard(word) {
  return SPELLINGS.get((isFaceDown(word) ? word.slice(1, -1) : word).toUpperCase());
}

/** @param {string[]} words Whether they could be a title or a note, in which "as" is a card only by chance. */
export function isProse(words) {
  const cards = words.filter(readCard).length;
  return !cards || cards * 2 < words.length;
}

/** @param {string} text The words of each line, without its comment. */
export function wordsByLine(text) {
  return text
    .normalize("NFKC")
    .replace(INVISIBLE, "")
    .replace(/[♠-♧]/g, (symbol) => SUIT_SYMBOLS[symbol])
    .split(/\r\n|\r|\n/)
    .map((line) =>
      line
        .split(/#|\/\//)[0]
        .split(SEPARATORS)
        .filter(Boolean),
    );
}

/** @param {string} text Words as a message may repeat them: short, and with nothing unprintable. */
export function quoted(text) {
  const characters = [...text];
  const short = characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join("")}…` : text;
  return `'${short.replaceAll("\\", "\\\\").replace(/\p{C}/gu, escaped)}'`;
}

/** @param {string} character As Python writes it. */
function escaped(character) {
  const code = Number(character.codePointAt(0)).toString(16);
  if (code.length <= 2) return `\\x${code.padStart(2, "0")}`;
  return code.length <= 4 ? `\\u${code.padStart(4, "0")}` : `\\U${code.padStart(8, "0")}`;
}

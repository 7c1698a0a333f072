// Splits layout text, as people type it, into labelled lines of cards.

import { GAMES } from "./games.js";
import { Line, isProse, quoted, readCard, say, wordsByLine } from "./layout-words.js";

/** @typedef {{label: string, hasColon: boolean, words: string[]}} Labelled */

const LABELLED = /^(game|base|[fcrt][1-9][0-9]?|[ws])(?: ?([:=])| |$)(.*)$/i;
const DEAL = /^(?:deal|(?:ms)?[0-9]+)$/i;

/** @param {string} text Blank lines, comments, a title above the labelled lines and a note below are left out. */
export function readLines(text) {
  /** @type {Line[]} */
  const lines = [];
  /** @type {Line[]} */
  const strays = [];
  const contents = wordsByLine(text);
  const namesPiles = contents.some(namesAPile);
  for (const [place, words] of contents.entries()) {
    const found = namesPiles || !startsWithACard(words) ? labelled(words) : null;
    if (found && !(couldBeTitle(found) && (!lines.length || isProse(words.slice(1))))) {
      if (strays.length) throw strayError(strays[0]);
      lines.push(new Line(place + 1, found.label, found.words));
    } else if (words.length && lines.length) strays.push(new Line(place + 1, "", words));
  }
  // Below a game's name alone, they may be a board in some other notation.
  const stray = lines.some(({ label }) => label !== "game") && strays.find(({ words }) => !isProse(words));
  if (stray) throw strayError(stray);
  return lines.map(withoutDeal).filter(({ label, words }) => label !== "game" || words.length);
}

/** @param {string[]} words The game with that name or title, whatever its letter case and punctuation. */
export function gameNamed(words) {
  const name = squeezed(words.join(""));
  return Object.values(GAMES).find(({ slug, title }) => [slug, title].map(squeezed).includes(name));
}

/** @param {string} name */
function squeezed(name) {
  return name
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/[\s_,'’-]/g, "");
}

/** @type {(words: string[]) => Labelled | null} */
function labelled(words) {
  const [, label, colon, rest] = LABELLED.exec(words.join(" ")) ?? [];
  if (!label) return null;
  return { label: label.toLowerCase(), hasColon: Boolean(colon), words: rest.split(" ").filter(Boolean) };
}

/** @param {string[]} words With the suit first, the four of clubs looks like the label of the fourth cell. */
function startsWithACard([first = ""]) {
  return Boolean(readCard(first));
}

/** @param {string[]} words Whether they have the label of a pile, beyond doubt. */
function namesAPile(words) {
  const found = labelled(words);
  return found && !["game", "base"].includes(found.label) && !couldBeTitle(found) && !startsWithACard(words);
}

/** @param {Labelled} line Without a colon, "Game 12" is a title, but "game wood" and "t1 7C" are not. */
function couldBeTitle({ label, hasColon, words }) {
  if (hasColon) return false;
  if (label === "game") return !gameNamed(words);
  return label === "base" ? words.length !== 1 : !words.every(readCard);
}

/** @param {Line} line */
function strayError(line) {
  return line.error(say("stray_line", { text: quoted(line.words.join(" ")) }));
}

/** @param {Line} line The game's name may have the deal after it: "game: FreeCell 617". */
function withoutDeal(line) {
  if (line.label !== "game") return line;
  const name = line.words.filter((word) => !DEAL.test(word));
  return new Line(line.number, line.label, name);
}

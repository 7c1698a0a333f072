// What the rules say to a player. The Python rules read the same file.

import sentences from "../../../rules/sentences.json" with { type: "json" };

/** @typedef {keyof typeof sentences.templates} Template */

export const RANK_NAMES = sentences.ranks;
/** @type {Record<string, string>} */
export const SUIT_NAMES = sentences.suits;
/** @type {Record<string, string>} */
export const PILE_NOUNS = sentences.piles;

/**
 * @param {Template} template
 * @param {Record<string, string | number>} [fields]
 */
export function say(template, fields) {
  const text = sentences.templates[template];
  return fields ? text.replace(/\{(\w+)\}/g, (_, name) => `${fields[name]}`) : text;
}

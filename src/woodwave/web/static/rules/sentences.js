// Reads sentences.json, the catalogue of all that a player is told. Python reads the same file.

import catalogue from "../../../sentences.json" with { type: "json" };

export const RANK_NAMES = catalogue.ranks;
/** @type {Record<string, string>} */
export const SUIT_NAMES = catalogue.suits;
/** @type {Record<string, string>} */
export const PILE_NOUNS = catalogue.piles;

/** @type {Record<string, string>} */
const ENDINGS = { 0: "_none", 1: "_one" };

/**
 * A function that gives a sentence of that section by its key, with its fields filled in.
 * With a `count` of 0 or 1, it takes the key that ends in `_none` or `_one`, if there is one.
 * `{Card}` is the field `card` with a capital.
 * @template {Record<string, string>} Section
 * @param {Section} section As `catalogue.name`, so that a bundle carries no other.
 * @returns {(key: keyof Section & string, fields?: Record<string, string | number>) => string}
 */
export function speaker(section) {
  return (key, fields = {}) =>
    (section[key + (ENDINGS[fields.count] ?? "")] ?? section[key]).replace(/\{(\w+)\}/g, (_, name) => {
      const value = `${fields[name.toLowerCase()]}`;
      return name in fields ? value : value.charAt(0).toUpperCase() + value.slice(1);
    });
}

export const say = speaker(catalogue.rules);

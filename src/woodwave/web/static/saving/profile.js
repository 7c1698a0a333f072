// What this browser knows of its player besides their games, for the pages that open with no connection.

import { PAGE_TAG } from "../lib/http.js";

/** @import { Level, Mode, TablePreferences } from "../lib/protocol.js" */

/**
 * @typedef {object} Choices
 * @property {Partial<TablePreferences>} preferences
 * @property {Record<string, Level>} levels By game.
 *
 * @typedef {Choices & {modes: Record<string, Mode>}} Habits
 * @typedef {Habits & {tag: string | null, unsent: Choices, played: Record<string, number[]>, guided: string[]}} Profile
 *   `played` has the catalogue's deals that the server knew the player to have had, and `guided` the ids of
 *   the latest guided games.
 */

const KEY = "woodwave.profile";

/** @returns {Profile} */
const blank = (tag = PAGE_TAG) => ({
  tag,
  preferences: {},
  levels: {},
  modes: {},
  unsent: { preferences: {}, levels: {} },
  played: {},
  guided: [],
});

/** Stands in for the stored one where storage is off. */
let inMemory = blank();
let isStored = true;

/** @returns {Profile} */
export function profile() {
  try {
    const stored = isStored && JSON.parse(localStorage.getItem(KEY) ?? "null");
    // A page from the server knows better whose browser this is, and one from the cache has no idea.
    if (stored && (!PAGE_TAG || !stored.tag || stored.tag === PAGE_TAG)) {
      inMemory = { ...blank(), ...stored, tag: PAGE_TAG ?? stored.tag };
    }
  } catch {
    // The copy in memory will do.
  }
  return inMemory;
}

/** That of the player whom this browser served last, who may not be this page's. */
export const EARLIER_TAG = storedTag();

/** The tag under which this page plays. It does not change while the page is open. */
export const TAG = profile().tag;

/** @param {(profile: Profile) => void} change */
export function changeProfile(change) {
  const changed = profile();
  change(changed);
  try {
    localStorage.setItem(KEY, JSON.stringify(changed));
  } catch {
    isStored = false;
  }
}

/** @param {Habits} habits As the server has them. What it has not been told yet comes on top. */
export function learnHabits({ preferences, levels, modes }) {
  changeProfile((known) => {
    known.preferences = { ...preferences, ...known.unsent.preferences };
    known.levels = { ...levels, ...known.unsent.levels };
    known.modes = modes;
  });
}

/**
 * @template {keyof Choices} Kind
 * @param {Kind} kind
 * @param {Choices[Kind]} chosen
 */
export function choose(kind, chosen) {
  changeProfile((known) => {
    Object.assign(known[kind], chosen);
    Object.assign(known.unsent[kind], chosen);
  });
}

/** @param {Choices} sent Any that was chosen again meanwhile stays unsent. */
export function confirmChoices(sent) {
  changeProfile(({ unsent }) => {
    for (const kind of /** @type {const} */ (["preferences", "levels"])) {
      const waiting = /** @type {Record<string, unknown>} */ (unsent[kind]);
      for (const [name, value] of Object.entries(sent[kind])) {
        if (JSON.stringify(waiting[name]) === JSON.stringify(value)) delete waiting[name];
      }
    }
  });
}

/** @param {string | null} tag That of a cookie whose data is gone. */
export function forgetProfile(tag) {
  if (inMemory.tag === tag) inMemory = blank(tag);
  if (tag && storedTag() === tag) localStorage.removeItem(KEY);
}

/** @returns {string | null} */
function storedTag() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}").tag ?? null;
  } catch {
    return null;
  }
}

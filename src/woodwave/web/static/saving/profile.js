// What this browser knows of its player besides their games, for the pages that open with no connection.

import { PAGE_TAG } from "../lib/http.js";

/** @import { Level, Mode, TablePreferences } from "../lib/protocol.js" */
/** @import { Result } from "../table/features/comparing/challenge.js" */
/** @import { OwnWin } from "../table/features/comparing/own-best.js" */
/** @import { MarkedAnswer } from "./types.js" */

/**
 * @typedef {object} Choices
 * @property {Partial<TablePreferences>} preferences
 * @property {Record<string, Level>} levels By game.
 *
 * @typedef {Choices & {modes: Record<string, Mode>}} Habits
 * @typedef {Record<"guided" | "guiding" | "paused", string[]>} GameIds
 * @typedef {{unsent: Choices, answers: MarkedAnswer[]}} Unsent What the server has not confirmed.
 * @typedef {{bests: Record<string, OwnWin[]>, challenges: (Result & {id: string})[]}} Rivals
 *   By game, the wins that the server knew to have been a best; and the results to beat, each with its game's id.
 * @typedef {Habits & GameIds & Unsent & Rivals & {tag: string | null, played: Record<string, number[]>}} Profile
 *   `played` has the catalogue's deals that the server knew the player to have had, and `guided` the ids of
 *   the latest guided games. `guiding` has those whose guide is under way, and `paused` those whose clock
 *   the player stopped.
 */

const KEY = "woodwave.profile";

/** @returns {Profile} */
const blank = (tag = PAGE_TAG) => ({
  tag,
  preferences: {},
  levels: {},
  modes: {},
  unsent: { preferences: {}, levels: {} },
  answers: [],
  played: {},
  guided: [],
  guiding: [],
  paused: [],
  bests: {},
  challenges: [],
});

/** Stands in for the stored one where storage is off. */
let inMemory = blank();
let isStored = true;

/** @returns {Profile} */
export function profile() {
  const kept = isStored && stored();
  // A page from the server knows better whose browser this is, and one from the cache has no idea.
  if (kept && (!PAGE_TAG || !kept.tag || kept.tag === PAGE_TAG)) {
    inMemory = { ...blank(), ...kept, tag: PAGE_TAG ?? kept.tag };
  }
  return inMemory;
}

const earlier = stored();

/** That of the player whom this browser served last, who may not be this page's. */
export const EARLIER_TAG = earlier?.tag ?? null;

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

/** @param {MarkedAnswer[]} sent */
export function confirmAnswers(sent) {
  changeProfile((known) => {
    known.answers = known.answers.filter((answer) => !sent.some(({ at }) => at === answer.at));
  });
}

/** Carries on with what was known under the earlier tag. The server's habits stand, but for unsent choices. */
export function inheritProfile() {
  const { preferences, levels, modes, tag } = profile();
  changeProfile((known) => {
    Object.assign(known, earlier, { tag });
    Object.assign(known.preferences, preferences, known.unsent.preferences);
    Object.assign(known.levels, levels, known.unsent.levels);
    Object.assign(known.modes, modes);
  });
}

/** @param {string | null} tag That of a cookie whose data is gone. */
export function forgetProfile(tag) {
  if (inMemory.tag === tag) inMemory = blank(tag);
  if (tag && stored()?.tag === tag) localStorage.removeItem(KEY);
}

/** @returns {Profile | null} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

// Deals new games: by number, by level, by chance, or the one of a day.

import { request, timeLimit, uuid } from "../../lib/http.js";
import { LAST_CHANCE_DEAL, dealsToDraw, parseCatalogue, parseDailyDeals } from "../../play/catalogue.js";
import { dailyDeal, dailyId } from "../../play/daily.js";
import { SavedGame } from "../../play/saved-game.js";
import { changeProfile, choose, profile } from "../../saving/profile.js";

/** @import { GameState, Level, Mode } from "../../lib/protocol.js" */
/** @import { DailyDeals } from "../../play/catalogue.js" */

/**
 * @typedef {object} Wish With none of these, a winnable deal at the player's level and in their mode.
 * @property {number | null} [deal]
 * @property {Level | "random"} [level]
 * @property {string | null} [daily]
 * @property {Mode | null} [mode]
 */

export class Dealer {
  /** @type {Map<number, Level> | null} */
  #catalogue = null;
  /** @type {DailyDeals | null} */
  #dailyDeals = null;
  /** @type {Promise<void> | null} */
  #loading = null;
  #game;
  #address;
  #played;
  #held;

  /**
   * @param {string} game
   * @param {string} address Of the game's catalogue.
   * @param {GameState[]} played The games that this browser holds, the latest first.
   */
  constructor(game, address, played) {
    this.#game = game;
    this.#address = address;
    this.#played = new Set(played.map(({ deal }) => deal));
    this.#held = played;
  }

  /** Fetches what dealing needs, so that no New game has to wait. */
  async prepare() {
    await this.#load();
    const played = await request("/deals-played").catch(() => null);
    if (played) changeProfile((known) => (known.played = played));
  }

  /**
   * Without the catalogue a winnable deal is any deal, and there is no daily one.
   * @param {Wish} wish
   * @returns {Promise<SavedGame | null>}
   */
  async deal({ deal, level, daily = null, mode }) {
    // A deal that needs no catalogue does not wait for one on a slow line.
    if (!deal && level !== "random") await this.#load();
    const game = this.#game;
    if (level && level !== "random") choose("levels", { [game]: level });
    const chosen = daily ? this.#ofTheDay(daily) : { id: uuid(), deal: deal ?? this.#draw(level) };
    if (!chosen?.deal) return null;
    this.#played.add(chosen.deal);
    const start = {
      ...chosen,
      game,
      layout: null,
      daily,
      level: this.#catalogue?.get(chosen.deal) ?? null,
    };
    return SavedGame.begin(
      { ...start, mode: daily ? null : (mode ?? profile().modes[game] ?? null) },
      Date.now(),
    );
  }

  /** @param {string} day Another try at it has the cards of the last. */
  #ofTheDay(day) {
    if (!this.#dailyDeals) return null;
    const tries = this.#held.filter(({ daily }) => daily === day);
    const { deal, isByWeek } = dailyDeal(this.#dailyDeals, day, tries[0]?.deal);
    for (let attempt = 0; ; attempt += 1) {
      const id = dailyId(this.#game, day, attempt, isByWeek);
      if (!tries.some((each) => each.id === id)) return { id, deal };
    }
  }

  /** @param {Wish["level"]} level */
  #draw(level = profile().levels[this.#game] ?? "easy") {
    const played = new Set([...this.#played, ...(profile().played[this.#game] ?? [])]);
    const choices = dealsToDraw(this.#catalogue ?? new Map(), level, played);
    if (choices.length === 0) return 1 + Math.floor(Math.random() * LAST_CHANCE_DEAL);
    return choices[Math.floor(Math.random() * choices.length)];
  }

  async #load() {
    if (this.#catalogue) return;
    this.#loading ??= fetch(this.#address, { signal: timeLimit(5000) })
      .then((response) => (response.ok ? response.text() : Promise.reject(new Error(response.statusText))))
      .then((text) => {
        this.#catalogue = parseCatalogue(text);
        this.#dailyDeals = parseDailyDeals(text);
      })
      .catch(() => void (this.#loading = null));
    await this.#loading;
  }
}

// The commands that the server has not confirmed, from every game and every tab, and the games they led to.
// A tab also holds its own in memory, so that it can send them where nothing can be stored.

import { uuid } from "../lib/http.js";
import { storedBatches, storedGames, update, write } from "./local-store.js";
import { askToPersist } from "./persistence.js";
import { Writer, store, takeInRescued } from "./writer.js";

/** @import { GameState } from "../lib/protocol.js" */
/** @import { Batch, LocalGame, LoggedCommand } from "./types.js" */

const MOST_IN_A_BATCH = 50;
const MOST_GAMES_KEPT = 300;

export class CommandLog {
  /** @type {(() => void)[]} Each is told when the log has changed, here or in another tab. */
  onChange = [];
  /** Whether the last write would outlast the page. */
  isDurable = true;
  /** @type {Map<string, Batch>} */
  #own = new Map();
  /** @type {Batch[]} As they were last read. */
  #others = [];
  /** @type {Batch | null} The one that the next command may join. */
  #open = null;
  /** @type {Set<string>} Those that could not be deleted must not be sent without end. */
  #confirmed = new Set();
  #order = 0;
  #tabs = typeof BroadcastChannel === "function" ? new BroadcastChannel("woodwave.log") : null;
  #writer = new Writer((isStored) => {
    this.isDurable = isStored;
    this.#tabs?.postMessage(null);
    this.#changed();
  });
  #tag;

  /** @param {string | null} tag */
  constructor(tag) {
    this.#tag = tag;
    this.#tabs?.addEventListener("message", ({ data: confirmed }) => {
      if (confirmed) this.#drop(confirmed);
      void this.read();
    });
  }

  /** The batches, the oldest first. */
  get batches() {
    const others = this.#others.filter(({ key }) => !this.#own.has(key));
    return [...others, ...this.#own.values()].sort((a, b) => a.order - b.order);
  }

  /** A new deal counts as one command, until it has others. */
  get unsent() {
    return this.batches.reduce(
      (sum, { base, commands }) => sum + (commands.length || Number(!base.saved)),
      0,
    );
  }

  /** @param {string} id */
  hasCommandsFor(id) {
    return this.batches.some(({ base, commands }) => base.id === id && (commands.length > 0 || !base.saved));
  }

  /** @param {string} id The longest clock that has been reported for the game and not yet confirmed. */
  clockOf(id) {
    return Math.max(0, ...this.batches.filter(({ base }) => base.id === id).map(({ base }) => base.clock_ms));
  }

  /** Catches up with what other tabs and earlier pages have left. */
  async read() {
    await takeInRescued();
    this.#others = (await storedBatches()).filter(
      (batch) => isSound(batch) && !this.#confirmed.has(formOf(batch)),
    );
    this.#changed();
  }

  /**
   * @param {GameState} before
   * @param {LoggedCommand | null} command None for a new deal.
   * @param {GameState} after
   */
  append(before, command, after) {
    askToPersist();
    const open = this.#open;
    const follows = open?.base.id === before.id && revisionAfter(open) === before.revision;
    const batch = follows && open.commands.length < MOST_IN_A_BATCH ? open : this.#begin(uuid(), before);
    this.#open = { ...batch, commands: command ? [...batch.commands, command] : [] };
    this.#store(this.#open, { id: after.id, tag: this.#tag, state: after, played_at: Date.now() });
  }

  /** @param {GameState} reported Tells the server its clock, and is answered with any play made elsewhere. */
  report(reported) {
    const state = { ...reported, clock_ms: Math.max(reported.clock_ms, this.clockOf(reported.id)) };
    this.#store(this.#begin(`report ${state.id}`, state), null);
    this.keep(state);
  }

  /** @param {GameState} state Keeps it for when there is no connection, with nothing to send. */
  keep(state) {
    const game = { id: state.id, tag: this.#tag, state };
    /** @param {LocalGame | undefined} stored */
    const later = (stored) =>
      stored?.tag === this.#tag && isFurther(stored.state, state) ? stored : { ...stored, ...game };
    void write(({ games }) => update(games, state.id, later)).then((isStored) => (this.isDurable = isStored));
  }

  /** Later commands begin a new batch: the present ones are on their way, or the game has been replaced. */
  seal() {
    this.#open = null;
  }

  /**
   * @param {Batch} batch
   * @param {GameState} [state] The game as the server has it, if that is not how the batch left it.
   */
  async confirm(batch, state) {
    const { key, order, commands } = batch;
    this.#drop(batch);
    await this.#writer.withdraw((record) => "key" in record && isAsSent(record, batch));
    const isLatest = !this.hasCommandsFor(batch.base.id);
    const isPlay = commands.length > 0 || !batch.base.saved;
    /** @param {LocalGame} local */
    const confirmed = (local) => ({
      ...local,
      state: state && isLatest && state.revision >= local.state.revision ? state : local.state,
      ...(isPlay && { confirmed_at: Date.now() }),
    });
    // Apart, since full storage refuses the first and still allows the second.
    await write(({ games }) => update(games, batch.base.id, (local) => local && confirmed(local)));
    await write(({ batches }) =>
      update(batches, key, (kept) => (kept && !isAsSent(kept, batch) ? kept : null)),
    );
    this.#tabs?.postMessage({ key, order, commands });
    await this.read();
  }

  /**
   * @param {Batch} batch
   * @param {string | undefined} refusal None to have it tried again.
   */
  async mark(batch, refusal) {
    const own = this.#own.get(batch.key);
    if (own) this.#store({ ...own, refusal }, null);
    await write(({ batches }) => update(batches, batch.key, (stored) => stored && { ...stored, refusal }));
    await this.read();
  }

  /** @param {(record: Batch | LocalGame) => boolean} isUnwanted Removes those batches and games. */
  async discard(isUnwanted) {
    this.seal();
    for (const [key, batch] of this.#own) if (isUnwanted(batch)) this.#own.delete(key);
    await this.#writer.withdraw(isUnwanted);
    const [batches, games] = await Promise.all([storedBatches(), storedGames()]);
    await write((stores) => {
      for (const { key } of batches.filter(isUnwanted)) stores.batches.delete(key);
      for (const { id } of games.filter(isUnwanted)) stores.games.delete(id);
    });
    this.#tabs?.postMessage(null);
    await this.read();
  }

  /** @param {string} earlier The tag of a cookie whose play goes on under this one. */
  async takeOver(earlier) {
    /** @type {<T extends Batch | LocalGame>(records: T[]) => T[]} */
    const retagged = (records) =>
      records.filter(({ tag }) => tag === earlier).map((record) => ({ ...record, tag: this.#tag }));
    await store({ batches: retagged(await storedBatches()), games: retagged(await storedGames()) });
    await this.read();
  }

  /** This player's games, the latest first. Old ones and other players' are forgotten, unless unsent. */
  async games() {
    const stored = (await storedGames()).filter((game) => Array.isArray(game.state?.steps));
    const own = stored
      .filter(({ tag }) => !tag || !this.#tag || tag === this.#tag)
      .sort((a, b) => (b.played_at ?? b.state.updated_at) - (a.played_at ?? a.state.updated_at))
      .filter(({ id }, place) => place < MOST_GAMES_KEPT || this.hasCommandsFor(id));
    const others = stored.filter((game) => !own.includes(game) && !this.hasCommandsFor(game.id));
    if (others.length > 0) void write(({ games }) => others.forEach(({ id }) => games.delete(id)));
    return own;
  }

  /**
   * @param {string} key
   * @param {GameState} base
   * @returns {Batch}
   */
  #begin(key, base) {
    // After all that is in the log, even if the device's clock has been put back.
    this.#order = Math.max(Date.now(), this.#order + 1, (this.batches.at(-1)?.order ?? 0) + 1);
    return { key, order: this.#order, tag: this.#tag, base, commands: [] };
  }

  /**
   * @param {Batch} batch
   * @param {LocalGame | null} game
   */
  #store(batch, game) {
    this.#own.set(batch.key, batch);
    this.#writer.put(batch, game);
    this.#changed();
  }

  /** @param {Pick<Batch, "key" | "order" | "commands">} confirmed */
  #drop(confirmed) {
    this.#confirmed.add(formOf(confirmed));
    const own = this.#own.get(confirmed.key);
    if (own && isAsSent(own, confirmed)) {
      this.#own.delete(confirmed.key);
      if (this.#open === own) this.seal();
    }
    this.#others = this.#others.filter((batch) => !isAsSent(batch, confirmed));
  }

  #changed() {
    for (const listener of this.onChange) listener();
  }
}

/** @param {Batch} batch */
export function revisionAfter({ base, commands }) {
  return base.revision + commands.filter(({ action }) => action !== "help").length;
}

/** @param {Pick<Batch, "key" | "order" | "commands">} batch It may grow while an earlier form is on its way. */
function formOf({ key, order, commands }) {
  return `${key} ${order} ${commands.length}`;
}

/**
 * @param {Batch} batch
 * @param {Pick<Batch, "key" | "order" | "commands">} sent
 */
function isAsSent(batch, sent) {
  return formOf(batch) === formOf(sent);
}

/**
 * @param {GameState} one
 * @param {GameState} other
 */
function isFurther(one, other) {
  return (one.revision - other.revision || one.clock_ms - other.clock_ms) > 0;
}

/** @param {Batch} batch */
function isSound(batch) {
  return typeof batch.base?.id === "string" && Array.isArray(batch.commands);
}

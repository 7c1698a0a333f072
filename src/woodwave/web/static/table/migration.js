// Turns the moves that release 0.1.0 left unsent in localStorage into batches of the log.

import catalogue from "../../../sentences.json" with { type: "json" };
import { timeLimit } from "../lib/http.js";
import { SavedGame } from "../play/saved-game.js";
import { speaker } from "../rules/sentences.js";
import { TAG } from "../saving/profile.js";
import { store, storedUnder } from "../saving/writer.js";
import { Session } from "./session/session.js";

/** @import { GameState } from "../lib/protocol.js" */
/** @import { Batch } from "../saving/types.js" */

const say = speaker(catalogue.saving);

const PATIENCE_MS = 3000;

/** @returns {Promise<string | undefined>} What the player has to be told. */
export async function migrateUnsentMoves() {
  let remark;
  for (const [name, parcel] of storedUnder("woodwave.unsent.")) {
    if (parcel?.letter?.id && Array.isArray(parcel.rest)) {
      try {
        const game = await gameOf(parcel.letter);
        if (!game) remark = say("too_late");
        else if (!(await store(replayed(name, parcel, game)))) continue;
      } catch {
        // The next table tries again.
        continue;
      }
    }
    localStorage.removeItem(name);
  }
  return remark;
}

/** @param {any} letter The first move. Null unless the game stands just before it, or just after. */
async function gameOf({ id, game, revision, start }) {
  if (start && revision === 0) {
    const { deal, daily = null, auto } = start;
    return SavedGame.begin({ id, game, deal, daily, mode: auto, layout: null, level: null }, Date.now());
  }
  // That release kept no record in the browser, and the game's page carries the server's.
  const address = `/${encodeURIComponent(game)}?id=${encodeURIComponent(id)}`;
  const reply = await fetch(address, { signal: timeLimit(PATIENCE_MS) });
  if (reply.status === 404) return null;
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  /** @type {GameState} */
  const state = JSON.parse(page.querySelector("script#state")?.textContent ?? "");
  return [0, 1].includes(state.revision - revision) ? SavedGame.restore(state) : null;
}

/**
 * @param {string} name
 * @param {any} parcel
 * @param {SavedGame} game
 */
function replayed(name, { letter, rest, elapsed = 0, tag = TAG }, game) {
  /** @type {Batch[]} */
  const batches = [];
  const now = Date.now();
  const session = new Session(
    game,
    { elapsed },
    {
      played: ({ state: base }, command) => {
        const place = batches.length;
        if (command)
          batches.push({ key: `${name} ${place}`, order: now + place, tag, base, commands: [command] });
      },
      arrived: () => {},
      refused: () => {},
    },
  );
  if (game.state.revision === letter.revision) session.submit(letter.command);
  for (const intent of rest) session.submit(intent);
  return { batches, games: [{ id: letter.id, tag, state: session.game.state, played_at: now }] };
}

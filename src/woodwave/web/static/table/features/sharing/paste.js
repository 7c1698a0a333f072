// Starts a game from layout text, to play or to have solved.

import catalogue from "../../../../../sentences.json" with { type: "json" };
import { find, setUpDialog } from "../../../lib/dom.js";
import { Rejection, request, uuid } from "../../../lib/http.js";
import { SavedGame } from "../../../play/saved-game.js";
import { speaker } from "../../../rules/sentences.js";
import { profile } from "../../../saving/profile.js";
import { departFor } from "../../session/departing.js";
import { verdictText } from "../solver/messages.js";
import { SOLVER, spokenBy } from "../solver/speakers.js";

/** @import { Question, View } from "../../../lib/protocol.js" */
/** @import { Table } from "../../table.js" */
/** @import { Reader } from "./layout-reader.js" */

const say = speaker(catalogue.pasting);

/** In the address, it has the table open with the solver's answer. */
const SOLVE = "solve";

/** @typedef {{message: string, isOfText: boolean}} Trouble */

/** @param {Table} table */
export function setUpPaste(table) {
  const form = find(".paste-form", HTMLFormElement);
  const opener = find('[data-open="paste"]', HTMLButtonElement);
  const field = find("#pasted", HTMLTextAreaElement);
  const problem = find("#paste-error", HTMLElement);
  // The same for each try at one text, so that a double click makes one game.
  let id = uuid();
  /** @type {Promise<Reader | null> | undefined} */
  let loading;
  const reader = async () => (await loading) ?? (loading = loadReader(form.dataset.reader ?? ""));

  setUpDialog(find(".paste", HTMLDialogElement), opener);
  opener.addEventListener("click", reader);
  // A player who comes back to this page must not begin again the game that they have been playing.
  addEventListener("pagehide", () => (id = uuid()));
  field.addEventListener("input", () => {
    id = uuid();
    field.ariaInvalid = null;
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const solve = event.submitter?.getAttribute("value") === SOLVE ? `&${SOLVE}=1` : "";
    problem.textContent = "";
    const trouble = await start(table, await reader(), field.value, id, `?id=${id}${solve}`);
    if (!trouble) return;
    problem.textContent = trouble.message;
    field.ariaInvalid = String(trouble.isOfText);
    field.focus();
  });
}

/** @type {(address: string) => Promise<Reader | null>} Null if it could not be fetched. */
function loadReader(address) {
  return new Promise((resolve) => {
    const take = (/** @type {Event} */ event) => resolve(/** @type {CustomEvent} */ (event).detail);
    document.addEventListener("layout-reader", take, { once: true });
    // A browser does not try again for a module that failed, unless its address differs.
    const script = { type: "module", src: `${address}#${uuid()}`, onerror: () => resolve(null) };
    document.head.append(Object.assign(document.createElement("script"), script));
  });
}

/**
 * Begins the game, and goes to its table.
 * @type {(table: Table, read: Reader | null, text: string, id: string, query: string) => Promise<Trouble | null>}
 */
async function start({ sync, view }, read, text, id, query) {
  if (!read) return { message: say("reader_needs_connection"), isOfText: false };
  const reading = read(text, view.game);
  if (!reading) return startBoard({ id, game: view.game, layout: text }, query);
  if ("fault" in reading) return { message: reading.fault, isOfText: true };
  const mode = profile().modes[reading.game] ?? null;
  const begun = SavedGame.begin({ ...reading, id, deal: null, daily: null, level: null, mode }, Date.now());
  sync.record(begun, null, begun.with({ saved: true }));
  const obstacle = await departFor(sync, id, `/${reading.game}${query}`);
  return obstacle && { message: say("opens_when_sent"), isOfText: false };
}

/**
 * Only the server reads the boards of other programs.
 * @type {(board: {id: string, game: string, layout: string}, query: string) => Promise<Trouble | null>}
 */
async function startBoard(board, query) {
  try {
    /** @type {View} */
    const { game } = await request("/games", board);
    location.assign(`/${game}${query}`);
    return null;
  } catch (error) {
    const isOfText = error instanceof Rejection;
    return { message: isOfText ? error.message : say("board_needs_connection"), isOfText };
  }
}

/**
 * Ask as the player would, and follow a yes with an offer to show the win.
 * @param {Table} table
 */
export function solveIfAsked({ notices, onArrival }) {
  const url = new URL(location.href);
  if (!url.searchParams.has(SOLVE)) return;
  url.searchParams.delete(SOLVE);
  history.replaceState(null, "", url);

  const region = find(".notices", HTMLElement);
  const yes = verdictText({ verdict: "winnable", offer: null });
  const observer = new MutationObserver(() => {
    const advice = region.querySelector('[data-topic="advice"]');
    if (!advice) return;
    observer.disconnect();
    if (!advice.textContent?.endsWith(yes)) return;
    notices.show("advice", spokenBy(SOLVER, say("can_be_won")), {
      label: say("show_me"),
      run: () => ask("solution"),
    });
  });
  observer.observe(region, { childList: true });
  onArrival.push(() => observer.disconnect());
  ask("verdict");
}

/** @param {Question} question */
function ask(question) {
  find(`[data-question="${question}"]`, HTMLButtonElement).click();
}

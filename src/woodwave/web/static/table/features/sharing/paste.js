// Starts a game from layout text, to play or to have solved.

import { find, setUpDialog } from "../../../lib/dom.js";
import { Rejection, request, uuid } from "../../../lib/http.js";
import { verdictText } from "../solver/messages.js";
import { SOLVER, spokenBy } from "../solver/speakers.js";

/** @import { Question, View } from "../../../lib/protocol.js" */
/** @import { Table } from "../../table.js" */

/** In the address, it has the table open with the solver's answer. */
const SOLVE = "solve";
const UNREACHABLE = "Reading a position needs a connection. Your text is kept, so try again in a moment.";

/** @param {Table} table */
export function setUpPaste(table) {
  const field = find("#pasted", HTMLTextAreaElement);
  const problem = find("#paste-error", HTMLElement);
  // The same for each try at one text, so that a double click makes one game.
  let id = uuid();

  setUpDialog(find(".paste", HTMLDialogElement), find('[data-open="paste"]', HTMLButtonElement));
  field.addEventListener("input", () => {
    id = uuid();
    field.ariaInvalid = null;
  });
  find(".paste-form", HTMLFormElement).addEventListener("submit", async (event) => {
    event.preventDefault();
    const solve = event.submitter?.getAttribute("value") === SOLVE ? `&${SOLVE}=1` : "";
    problem.textContent = "";
    try {
      /** @type {View} */
      const view = await request("/games", { id, game: table.view.game, layout: field.value });
      location.assign(`/${view.game}?id=${view.id}${solve}`);
    } catch (error) {
      const isRefused = error instanceof Rejection;
      problem.textContent = isRefused ? error.message : UNREACHABLE;
      field.ariaInvalid = String(isRefused);
      field.focus();
    }
  });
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
    notices.show("advice", spokenBy(SOLVER, "This position can be won."), {
      label: "Show me",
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

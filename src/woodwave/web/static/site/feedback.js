// Sends the feedback form without leaving it, so that a message outlasts a lost connection or a failing server.

import { fill, find } from "../lib/dom.js";
import { uuid } from "../lib/http.js";
import { countMoves } from "../lib/moves.js";
import { storedGames } from "../saving/local-store.js";
import { deliver, keep, keepTrying } from "./outbox.js";

const KEPT =
  "The site cannot take your message just now. It is kept on this device, and will be sent by itself.";
const NOT_KEPT = "The site cannot take your message just now. Keep this page open, and it will be sent.";
/** With the longest message, this still fits in a request. A longer game goes as the server has it. */
const LONGEST_RECORD = 64_000;

const form = find('form[action="/feedback"]', HTMLFormElement);
const fault = find("#fault", HTMLElement);
const standing = find("#standing", HTMLElement);
const send = find("form [type=submit]", HTMLButtonElement);
const record = attachLocalGame();

/** @type {URLSearchParams | null} The message that is on its way. */
let message = null;
let isKept = false;

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (message) return;
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const written = new URLSearchParams([...fields, ["key", uuid()]]);
  hold(written);
  fault.hidden = true;
  isKept = keep(written);
  written.set("record", await record);
  keep(written);
  await attempt();
});
keepTrying(attempt);

async function attempt() {
  if (!message) return;
  const outcome = await deliver(message);
  standing.textContent = outcome.thanks || outcome.fault ? "" : isKept ? KEPT : NOT_KEPT;
  if (outcome.thanks) location.replace(outcome.thanks);
  if (!outcome.fault) return;
  hold(null);
  find("#fault span", HTMLElement).textContent = outcome.fault;
  fault.hidden = false;
}

/** @param {URLSearchParams | null} onItsWay Until it is answered, the form can be read but not changed. */
function hold(onItsWay) {
  message = onItsWay;
  for (const field of form.querySelectorAll(".field :is(input, textarea)")) {
    field.toggleAttribute("readonly", message !== null);
  }
  // Not `disabled`, which would take the focus away.
  send.setAttribute("aria-disabled", String(message !== null));
}

/** The game as the player left it, with any moves that the server has not had. Empty if it is not here. */
async function attachLocalGame() {
  const id = new FormData(form).get("id");
  const state = (await storedGames()).find((stored) => stored.id === id)?.state;
  if (!state) return "";
  const { game, deal, layout, cursor } = state;
  const steps = state.steps.slice(0, cursor);
  const text = JSON.stringify({ game, start: deal ?? layout, steps, cursor });
  if (encodeURIComponent(text).length > LONGEST_RECORD) return "";
  const moves = countMoves(steps);
  fill("moves", `${moves}\u00a0${moves === 1 ? "move" : "moves"}`);
  return text;
}

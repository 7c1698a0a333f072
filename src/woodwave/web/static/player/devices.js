// Linking, listing and unlinking devices, on the page about a player's data.

import { button, create, find } from "../lib/dom.js";
import { Rejection, request } from "../lib/http.js";
import { cameAfter, startAfresh } from "./afresh.js";
import { hideInvitation, showInvitation } from "./invitation.js";
import { JOINED, join } from "./joining.js";
import { causeOf, say } from "./notices.js";

/** @import { DeviceView, Invitation } from "../lib/protocol.js" */

const LOOK_EVERY_MS = 2000;

const invited = find("#invited", HTMLElement);
const unlinked = find("#unlinked", HTMLElement);
const typed = find("#typed", HTMLInputElement);
const dialog = find("#confirm-unlink", HTMLDialogElement);

/** @type {DeviceView[]} */
let devices = [];
let timer = 0;

find("#invite", HTMLButtonElement).addEventListener("click", invite);
find("#enter", HTMLFormElement).addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!(await join(typed.value, find("#join", HTMLButtonElement), find("#joined", HTMLElement)))) return;
  typed.value = "";
  await refresh();
});
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
if (cameAfter("unlinked")) say(unlinked, "This device is unlinked, and starts with no games.");
void refresh();

async function invite() {
  try {
    /** @type {Invitation} */
    const invitation = await request("/devices/code", {});
    await refresh();
    invited.hidden = true;
    showInvitation(invitation);
    awaitNewcomer(new Set(devices.map(({ id }) => id)), Date.now() + invitation.lasts_ms);
  } catch (error) {
    say(invited, causeOf(error, "Try again."), true);
  }
}

/**
 * @param {Set<string>} known
 * @param {number} deadline
 */
function awaitNewcomer(known, deadline) {
  clearInterval(timer);
  timer = setInterval(async () => {
    await refresh();
    const hasJoined = devices.some(({ id, is_this }) => !is_this && !known.has(id));
    if (!hasJoined && Date.now() < deadline) return;
    clearInterval(timer);
    hideInvitation();
    say(invited, hasJoined ? JOINED : "That code has run out. Get a new one.");
  }, LOOK_EVERY_MS);
}

async function refresh() {
  try {
    const latest = await request("/devices");
    // Drawing the same list again would take the focus from its buttons.
    if (JSON.stringify(latest) === JSON.stringify(devices)) return;
    devices = latest;
    find("#linked", HTMLElement).hidden = devices.length < 2;
    find("#devices", HTMLElement).replaceChildren(...devices.map(itemFor));
  } catch (error) {
    if (error instanceof Rejection) say(unlinked, error.message, true);
  }
}

/** @param {DeviceView} device */
function itemFor(device) {
  const day = new Date(device.linked_at).toLocaleDateString("en-GB", { dateStyle: "medium" });
  const detail = create("span", "hint", device.is_this ? `This device, linked ${day}` : `Linked ${day}`);
  const action = button("Unlink", () => askToUnlink(device));
  action.className = "button quiet";
  action.setAttribute("aria-label", `Unlink ${nameOf(device)}`);
  action.setAttribute("aria-haspopup", "dialog");
  return create("li", "", create("p", "", create("strong", "", device.name), detail), action);
}

/** @param {DeviceView} device */
function nameOf({ name, is_this }) {
  return is_this ? "this device" : name;
}

/** @param {DeviceView} device */
function askToUnlink(device) {
  find("#unlink-title", HTMLElement).textContent = `Unlink ${nameOf(device)}?`;
  find("#unlink", HTMLButtonElement).onclick = () => unlink(device);
  dialog.showModal();
}

/** @param {DeviceView} device */
async function unlink(device) {
  try {
    await request(`/devices/${device.id}`, undefined, { method: "DELETE" });
    if (device.is_this) return await startAfresh("unlinked");
    invited.hidden = find("#joined", HTMLElement).hidden = true;
    say(unlinked, `${device.name} is unlinked.`);
  } catch (error) {
    say(unlinked, causeOf(error, "The device may still be linked, so try again."), true);
  }
  await refresh();
}

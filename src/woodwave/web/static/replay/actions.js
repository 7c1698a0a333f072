// A replay's two buttons: play on from here, and copy the link.

import catalogue from "../../../sentences.json" with { type: "json" };
import { button, create, find } from "../lib/dom.js";
import { Rejection, request, uuid } from "../lib/http.js";
import { speaker } from "../rules/sentences.js";

/** @import { View } from "../lib/protocol.js" */
/** @import { ShownReplay } from "./shown.js" */
/** @import { Timeline } from "./timeline.js" */

const say = speaker(catalogue.replay);

const REMARK_MS = 6000;

const remarks = find(".remarks", HTMLElement);
let fading = 0;

/**
 * @param {ShownReplay} replay
 * @param {Timeline} timeline
 */
export function setUpPlayOn({ game, source }, timeline) {
  /** @type {Map<number, string>} One id for each point, so that a double click or a retry makes one game. */
  const ids = new Map();
  addEventListener("pagehide", () => ids.clear());

  find("#play-on", HTMLButtonElement).addEventListener("click", async () => {
    timeline.pause();
    const { cursor } = timeline;
    const id = ids.get(cursor) ?? uuid();
    ids.set(cursor, id);
    try {
      /** @type {View} */
      const view = await request("/replays/play-on", { ...source, id, cursor });
      location.assign(`/${game}?id=${view.id}`);
    } catch (error) {
      remark(error instanceof Rejection ? error.message : say("no_answer"));
    }
  });
}

/** @param {string} link */
export function setUpCopy(link) {
  const address = new URL(link, location.href).href;
  const copy = find("#copy", HTMLButtonElement);
  copy.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(address);
      remark(say("link_copied"));
    } catch {
      // There is no clipboard on plain HTTP, as on a home network.
      const field = Object.assign(create("input", ""), { value: address, readOnly: true });
      const done = button(say("done"), () => {
        remarks.replaceChildren();
        copy.focus();
      });
      clearTimeout(fading);
      remarks.replaceChildren(create("p", "", create("label", "", say("copy_this_link"), " ", field), done));
      field.focus();
      field.select();
    }
  });
}

/** @param {string} text */
function remark(text) {
  remarks.replaceChildren(create("p", "", text));
  clearTimeout(fading);
  fading = setTimeout(() => remarks.replaceChildren(), REMARK_MS);
}

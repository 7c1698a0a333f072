// Entering another device's code, whether it was typed or came in a link.

import { request } from "../lib/http.js";
import { causeOf, say } from "./notices.js";

export const JOINED = "Linked. Both devices now have all your games.";

/**
 * @param {string} code
 * @param {HTMLButtonElement} button Off meanwhile, since a second try would find the code used.
 * @param {HTMLElement} notice
 * @returns {Promise<boolean>} Whether it worked.
 */
export async function join(code, button, notice) {
  button.disabled = true;
  say(notice, "Linking…");
  try {
    // There is no time limit, since two long histories take a while to merge.
    await request("/devices", { code }, { signal: null });
    say(notice, JOINED);
    return true;
  } catch (error) {
    say(notice, causeOf(error, "Try again."), true);
    return false;
  } finally {
    button.disabled = false;
  }
}

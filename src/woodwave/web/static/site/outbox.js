// Feedback that has not reached the server waits here, and any page sends it. A message is its form's fields.

import { timeLimit } from "../lib/http.js";

const KEPT = "woodwave.feedback.";
const RETRY_MS = 30_000;

/** @param {() => void} attempt Runs whenever the server may have come back. */
export function keepTrying(attempt) {
  addEventListener("online", attempt);
  setInterval(attempt, RETRY_MS);
}

/**
 * @param {URLSearchParams} message
 * @returns {boolean} Whether it will outlast the page.
 */
export function keep(message) {
  try {
    localStorage.setItem(KEPT + message.get("key"), String(message));
    return true;
  } catch {
    return false;
  }
}

/**
 * The server stores a key's message once, so several pages may try at a time.
 * @param {URLSearchParams} message
 * @returns {Promise<{thanks?: string, fault?: string}>} The address of the thanks, or what is wrong with
 *   the message. With neither, it is worth another try.
 */
export async function deliver(message) {
  const outcome = await post(message).catch(() => null);
  if (outcome && keptNames().includes(KEPT + message.get("key"))) {
    localStorage.removeItem(KEPT + message.get("key"));
  }
  return outcome ?? {};
}

export function sendKeptFeedback() {
  const sendAll = () => {
    for (const name of keptNames()) void deliver(new URLSearchParams(localStorage.getItem(name) ?? ""));
  };
  keepTrying(sendAll);
  sendAll();
}

/** @param {URLSearchParams} message */
async function post(message) {
  const response = await fetch("/feedback", { method: "POST", body: message, signal: timeLimit() });
  // Only the site's own words count, since a hotel's login page answers anything.
  if (response.url.startsWith(`${location.origin}/feedback?sent`)) return { thanks: response.url };
  if (response.status !== 422) return null;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fault = page.querySelector("#fault span")?.textContent;
  return fault ? { fault } : null;
}

function keptNames() {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(KEPT));
  } catch {
    return [];
  }
}

// How the pages about a player's data tell what happened.

import { Rejection } from "../lib/http.js";

/**
 * @param {unknown} error
 * @param {string} advice For when the site gave no answer.
 */
export function causeOf(error, advice) {
  return error instanceof Rejection ? error.message : `The site did not answer. ${advice}`;
}

/**
 * @param {HTMLElement} notice
 * @param {string} text
 */
export function say(notice, text, isProblem = false) {
  notice.textContent = text;
  notice.classList.toggle("problem", isProblem);
  notice.hidden = false;
}

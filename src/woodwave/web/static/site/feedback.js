// A double tap on the form's button sends one request. The server keeps one message either way.

import { find } from "../lib/dom.js";

/** The button works again after this, in case the request failed or was stopped. */
const DOUBLE_TAP_MS = 2000;

let sentAt = -Infinity;

find('form[action="/feedback"]', HTMLFormElement).addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < DOUBLE_TAP_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});

// The Web Worker in which the coach and the solver think. It is sent a game's files, and then one request at a time.

import { Adviser } from "./adviser.js";

/** @type {Adviser} */
let adviser;

self.addEventListener("message", async ({ data }) => {
  try {
    if ("files" in data) {
      adviser = await Adviser.of(data.slug, data.files);
      self.postMessage({});
    } else {
      self.postMessage({ ...adviser.answer(data.request, data.known), bytesUsed: adviser.bytesUsed });
    }
  } catch (error) {
    console.error(error);
    self.postMessage({ hasFailed: true });
  }
});

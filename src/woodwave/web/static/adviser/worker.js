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
      const started = performance.now();
      const found = adviser.answer(data.request, data.known);
      self.postMessage({ ...found, ms: performance.now() - started, bytesUsed: adviser.bytesUsed });
    }
  } catch (error) {
    console.error(error);
    self.postMessage({ hasFailed: true });
  }
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

import { write } from "../../../src/woodwave/web/static/saving/local-store.js";
import { holdTimers } from "../support/timers.js";

test("a transaction that never ends counts as failed, since the sender waits for it", async (context) => {
  const opening = { result: { transaction: () => ({ addEventListener() {}, objectStore() {} }) } };
  globalThis.indexedDB = { open: () => opening };
  const passTime = holdTimers(context);
  let hasBegun = false;
  const written = write(() => (hasBegun = true));
  opening.onsuccess();
  await passTime();
  assert.deepEqual([hasBegun, await Promise.race([written, setImmediate("waiting")])], [true, false]);
});

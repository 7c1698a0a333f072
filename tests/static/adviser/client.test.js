import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

import { AdviserClient } from "#static/adviser/client.js";

import { holdTimers } from "../support/timers.js";

const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const ADDRESSES = {
  slug: "wood",
  worker: "/worker.js",
  files: { coach: "/coach.wasm", weights: "/weights" },
};

/** A client whose workers start by themselves, and answer when the test says so. */
function setUp(context, lineIsFree = Promise.resolve()) {
  const site = { workers: [], fetched: [], serve: () => new Response(EMPTY_MODULE), isScriptMissing: false };
  globalThis.Worker = class {
    asked = [];
    constructor() {
      site.workers.push(this);
      if (site.isScriptMissing) queueMicrotask(() => this.onerror({}));
    }
    postMessage(message) {
      if (!message.files) return void this.asked.push(message);
      this.files = message.files;
      queueMicrotask(() => this.reply({}));
    }
    reply(data) {
      this.onmessage({ data });
    }
    terminate() {
      this.isEnded = true;
    }
  };
  context.mock.method(globalThis, "fetch", async (address) => (site.fetched.push(address), site.serve()));
  const client = new AdviserClient(ADDRESSES, lineIsFree);
  const passTime = holdTimers(context);
  /** The request that the latest worker is given next. */
  const asked = async (count = 1) => {
    await client.prepare();
    await setImmediate();
    assert.equal(site.workers.at(-1).asked.length, count);
    return site.workers.at(-1).asked.at(-1);
  };
  return { site, client, passTime, asked };
}

test("a worker is given compiled modules and bytes, and the wins that it found before", async (context) => {
  const { site, client, asked } = setUp(context);
  const first = client.ask("one");
  assert.deepEqual(await asked(), { request: "one", known: null });
  const [worker] = site.workers;
  assert.ok(worker.files.coach instanceof WebAssembly.Module && worker.files.weights instanceof ArrayBuffer);
  worker.reply({ answer: "yes", known: "a line" });
  assert.equal(await first, "yes");
  void client.ask("two");
  assert.deepEqual(await asked(2), { request: "two", known: "a line" });
});

test("a withdrawn search is ended, and its successor fetches nothing and forgets no win", async (context) => {
  const { site, client, passTime, asked } = setUp(context);
  void client.ask("one");
  await asked();
  site.workers[0].reply({ known: "a line" });
  const withdrawal = new AbortController();
  const long = client.ask("long", { signal: withdrawal.signal });
  await asked(2);
  withdrawal.abort();
  assert.equal(await long, null);
  const next = client.ask("next");
  await passTime();
  assert.deepEqual(await asked(), { request: "next", known: "a line" });
  site.workers[0].reply({ answer: "late" });
  site.workers[1].reply({ answer: "new" });
  assert.deepEqual([await next, site.workers[0].isEnded, site.fetched.length], ["new", true, 2]);
});

test("a withdrawn search that ends within the grace keeps its worker", async (context) => {
  const { site, client, passTime, asked } = setUp(context);
  const withdrawal = new AbortController();
  void client.ask("short", { signal: withdrawal.signal });
  await asked();
  withdrawal.abort();
  void client.ask("next");
  site.workers[0].reply({});
  await passTime();
  assert.deepEqual([(await asked(2)).request, site.workers.length], ["next", 1]);
});

test("the live verdict waits for a lull, gives way to the others, and waits for its ended search", async (context) => {
  const { site, client, passTime, asked } = setUp(context);
  const verdict = client.ask("verdict", { asker: "live-verdict" });
  await asked(0);
  await passTime();
  await asked();
  const chance = client.ask("chance", { asker: "live-coach" });
  await passTime();
  assert.equal((await asked()).request, "chance");
  const hint = client.ask("hint");
  site.workers[1].reply({ answer: "chance" });
  site.workers[1].reply({ answer: (await asked(2)).request });
  await asked(2);
  await passTime();
  site.workers[1].reply({ answer: (await asked(3)).request });
  assert.deepEqual(await Promise.all([hint, chance, verdict]), ["hint", "chance", "verdict"]);
});

test("the trouble of live questions is told once", async (context) => {
  const { site, client } = setUp(context);
  const told = [];
  client.onLiveTrouble = ({ kind }) => told.push(kind);
  site.isScriptMissing = true;
  for (const request of [1, 2]) await assert.rejects(client.ask(request, { asker: "live-coach" }));
  assert.deepEqual(told, ["unreachable"]);
});

test("before the first card, only the player's own question starts a download", async (context) => {
  const { site, client, asked } = setUp(context, new Promise(() => {}));
  void client.ask("chance", { asker: "live-coach" });
  await setImmediate();
  assert.deepEqual([site.fetched, site.workers], [[], []]);
  void client.ask("hint");
  assert.equal((await asked()).request, "hint");
});

const STARTING_FAULTS = {
  "no connection": ["unreachable", { serve: () => Promise.reject(new TypeError("Failed to fetch")) }],
  "a missing file": ["unreachable", { serve: () => new Response("", { status: 404 }) }],
  "a login page": [
    "unreachable",
    { serve: () => new Response("", { headers: { "Content-Type": "text/html" } }) },
  ],
  "a missing script": ["unreachable", { isScriptMissing: true }],
  "code that the browser cannot compile": ["unsupported", { serve: () => new Response("SIMD") }],
};

for (const [name, [kind, fault]] of Object.entries(STARTING_FAULTS)) {
  test(`${name} is reported, and the next question tries again`, async (context) => {
    const { site, client, asked } = setUp(context);
    const { serve, isScriptMissing } = site;
    Object.assign(site, fault);
    await assert.rejects(client.ask("one"), { kind });
    Object.assign(site, { serve, isScriptMissing });
    void client.ask("two");
    assert.deepEqual([(await asked()).request, site.workers[0].isEnded], ["two", true]);
    await client.firstStart;
  });
}

test("a browser without WebAssembly is told so", async (context) => {
  const { client } = setUp(context);
  const { WebAssembly } = globalThis;
  context.after(() => Object.assign(globalThis, { WebAssembly }));
  Object.assign(globalThis, { WebAssembly: undefined });
  await assert.rejects(client.ask("one"), { kind: "unsupported" });
});

test("a worker that runs out of memory fails one question, and is replaced for the next", async (context) => {
  const { site, client, asked } = setUp(context);
  const first = client.ask("one");
  void client.ask("two");
  await asked();
  site.workers[0].reply({ hasFailed: true });
  await assert.rejects(first, { kind: "failed" });
  assert.deepEqual([(await asked()).request, site.workers[0].isEnded], ["two", true]);
});

test("a win's comparison gives way to the player, and its trouble is not a live question's", async (context) => {
  const { site, client, passTime, asked } = setUp(context);
  client.onLiveTrouble = () => assert.fail("It was told.");
  const comparison = client.ask("game", { asker: "comparison" });
  await asked(0);
  await passTime();
  await asked();
  void client.ask("hint");
  await passTime();
  assert.equal((await asked()).request, "hint");
  site.workers[1].reply({});
  await passTime();
  assert.equal((await asked(2)).request, "game");
  site.workers[1].reply({ hasFailed: true });
  await assert.rejects(comparison, { kind: "failed" });
});

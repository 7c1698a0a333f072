import assert from "node:assert/strict";
import { test } from "node:test";

import { changeProfile, profile } from "../../../src/woodwave/web/static/saving/profile.js";
import { Sender } from "../../../src/woodwave/web/static/saving/sender.js";
import { holdTimers } from "../support/timers.js";

/** A site that takes batches only under its cookie, which the browser has lost. */
class Site {
  cookie = null;
  #cookiesGiven = 0;

  /** The requests for a cookie meet these fates in turn, and then succeed. */
  constructor(fates) {
    this.fates = fates;
  }

  async fetch(address, { headers, signal } = {}) {
    if (address === "/data") return (this.fates.shift() ?? given)(this, signal);
    if (!this.cookie) return Response.json({ error: "no-cookie", message: "Allow it." }, { status: 403 });
    if (headers.get("Player-Tag") === this.cookie) return Response.json({ results: [{}], pause_ms: 0 });
    return Response.json({ error: "other-cookie", message: "A new cookie." }, { status: 409 });
  }

  pageWithCookie() {
    this.cookie = `tag${(this.#cookiesGiven += 1)}`;
    return new Response(`<meta name="player-tag" content="${this.cookie}">`);
  }
}

const given = (site) => site.pageWithCookie();

const FATES = {
  "is never answered": (_site, signal) =>
    new Promise((_resolve, reject) => signal?.addEventListener("abort", () => reject(signal.reason))),
  "is lost": () => Promise.reject(new TypeError("Failed to fetch")),
  "fails in a proxy": () => new Response("Bad Gateway", { status: 502 }),
  "is cut off in the middle of its reply": () =>
    new Response(new ReadableStream({ start: (body) => body.error(new TypeError("Terminated")) })),
  "brings one that is erased too": (site) => {
    const page = site.pageWithCookie();
    site.cookie = null;
    return page;
  },
};

function logOfOneBatch() {
  const log = { onChange: [], isDurable: true, seal() {}, confirm: () => log.batches.pop() };
  log.batches = [{ key: "key", tag: "erased", base: { id: "game" }, commands: [{}] }];
  return log;
}

for (const [fate, answer] of Object.entries(FATES)) {
  test(`play is sent though the first request for a new cookie ${fate}`, async (context) => {
    const [site, log] = [new Site([answer]), logOfOneBatch()];
    globalThis.window = globalThis.document = new EventTarget();
    context.mock.method(globalThis, "fetch", site.fetch.bind(site));
    const passTime = holdTimers(context);
    void new Sender(log, {}).flush();
    for (let round = 0; round < 20; round += 1) await passTime();
    assert.deepEqual([site.fates, log.batches], [[], []]);
  });
}

test("an answer in Practice is sent after the play that came before it, and before later play", async (context) => {
  const log = logOfOneBatch();
  log.confirm = () => log.batches.shift();
  log.batches = [1, 3].map((order) => ({ key: order, order, tag: null, base: { id: order }, commands: [] }));
  changeProfile(({ answers }) => answers.push({ id: "position", is_right: true, at: 2 }));
  const sent = [];
  globalThis.window = globalThis.document = new EventTarget();
  context.mock.method(globalThis, "fetch", async (_address, { body }) => {
    const { practice = [], batches } = JSON.parse(body);
    sent.push(...practice.map(({ id }) => id), ...batches.map(({ base }) => base.id));
    return Response.json({ results: batches.map(() => ({})), pause_ms: 0 });
  });
  holdTimers(context);
  await new Sender(log, {}).flush();
  assert.deepEqual([sent, profile().answers], [[1, "position", 3], []]);
});

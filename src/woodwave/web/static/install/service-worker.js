// The service worker. It holds one whole release, and answers from it when the server does not.
// web/pages/installing.py gives it `RELEASE`.

import { storedGames } from "../saving/local-store.js";
import {
  APOLOGY,
  OWN_PAGES,
  PLAYER_PAGES,
  REPLAY,
  copyFor,
  publicPages,
  replayedId,
} from "./offline-copies.js";

/**
 * The type checker knows a page's globals, not a worker's.
 * @typedef {Event & {waitUntil(work: Promise<unknown>): void}} Lasting
 * @typedef {Lasting & {request: Request, respondWith(response: Promise<Response>): void}} Fetching
 * @typedef {Lasting & {addRoutes?(routes: object[]): Promise<void>}} Installing
 * @typedef {object} Worker
 * @property {() => Promise<void>} skipWaiting
 * @property {Release} RELEASE
 * @property {{claim(): Promise<void>}} clients
 * @property {(type: string, listener: (event: any) => void) => void} addEventListener
 *
 * @typedef {{version: string, games: string[]}} Release
 */

const RELEASES = "woodwave-release-";
/** A line that answers nothing is worse than none. After this long, the copy is shown. */
const PATIENCE_MS = 3000;
const OWN_PAGES_LAST_MS = 60 * 60 * 1000;
const COPIED_AT = "copied-at";
/** With a game's name, the entry which says that its hints are kept. A new release then keeps them too. */
const HINTS_KEPT = "/hints-kept/";
const ANY = { ignoreVary: true };

/** @param {Worker} worker */
function serve(worker) {
  const release = worker.RELEASE;

  worker.addEventListener("install", (/** @type {Installing} */ event) => {
    // Where the browser can be told so, a batch does not wait for this worker to wake.
    const api = { condition: { urlPattern: { pathname: "/api/*" } }, source: "network" };
    event.addRoutes?.([api]).catch(() => null);
    // Until all of the new release is here, the old one stays in charge.
    const install = async () => {
      await download(release);
      for (const game of release.games) if (await lookUp(HINTS_KEPT + game)) await keepHints(release, game);
      await worker.skipWaiting();
    };
    event.waitUntil(install());
  });
  worker.addEventListener("activate", (/** @type {Lasting} */ event) => {
    event.waitUntil(dropOldReleases(release).then(() => worker.clients.claim()));
  });
  worker.addEventListener("message", (/** @type {Lasting & MessageEvent} */ event) => {
    const prepare = async () => {
      await download(release);
      if (event.data.hintsOf) await keepHints(release, event.data.hintsOf);
      else await Promise.allSettled(OWN_PAGES.map((path) => refresh(release, path)));
      event.ports[0]?.postMessage(release.version);
    };
    event.waitUntil(prepare().catch(() => null));
  });
  worker.addEventListener("fetch", (/** @type {Fetching} */ event) => {
    const { request } = event;
    const { pathname } = new URL(request.url);
    if (request.method !== "GET" || pathname.startsWith("/api/") || pathname === "/export") return;
    if (request.mode === "navigate") event.respondWith(open(release, event));
    else if (pathname.startsWith("/static/") || pathname.startsWith("/adviser/")) {
      event.respondWith(lookUp(request).then((copy) => copy ?? fetch(request)));
    }
  });
}

/** @param {Release} release Fetches its pages and all that they name, unless they are here. */
async function download({ version, games }) {
  const cache = await caches.open(RELEASES + version);
  if (await cache.match(APOLOGY, ANY)) return;
  const paths = publicPages(games);
  const pages = await Promise.all(paths.map(fetchForAnyone));
  await Promise.all(pages.map((page) => downloadFilesOf(page, version, cache)));
  for (const [place, path] of paths.entries()) if (path !== APOLOGY) await cache.put(path, pages[place]);
  // Last, as the sign that the release is whole.
  await cache.put(APOLOGY, pages[paths.indexOf(APOLOGY)]);
}

/** @param {string} path Its body is read at once, since an unread one would hold a connection. */
async function fetchForAnyone(path) {
  const page = await fetch(path, { credentials: "omit" });
  await page.clone().arrayBuffer();
  return page;
}

/** @type {Map<string, Promise<void>>} Most files are named by several pages. */
const downloading = new Map();

/**
 * @param {Response} page
 * @param {string} version
 * @param {Cache} cache
 */
async function downloadFilesOf(page, version, cache) {
  const files = new Set((await page.clone().text()).match(/\/static\/[^"#]+/g));
  const isOfRelease = [...files].every((file) => file.startsWith(`/static/${version}/`));
  if (!page.ok || files.size === 0 || !isOfRelease) throw new Error(`${page.url} is not of this release`);
  const download = async (/** @type {string} */ file) =>
    void ((await cache.match(file, ANY)) ?? (await cache.add(file)));
  for (const file of files) {
    if (!downloading.has(file))
      downloading.set(
        file,
        download(file).finally(() => downloading.delete(file)),
      );
  }
  await Promise.all([...files].map((file) => downloading.get(file)));
}

/**
 * Keeps the files that this release's own table names, so that no code meets another release's files.
 * @param {Release} release
 * @param {string} game
 */
async function keepHints({ version }, game) {
  const cache = await caches.open(RELEASES + version);
  if (await cache.match(HINTS_KEPT + game)) return;
  const table = await (await cache.match(`/${game}/offline`, ANY))?.text();
  const files = table?.match(/\/adviser\/\w+\/[^"]+/g);
  if (!files) throw new Error(`This release has no hints for ${game}`);
  const keep = async (/** @type {string} */ file) => {
    const copy = await lookUp(file);
    await (copy ? cache.put(file, copy) : cache.add(file));
  };
  await Promise.all(files.map(keep));
  await cache.put(HINTS_KEPT + game, new Response());
}

/** @param {Release} release The one before stays, for a page of it that is still loading its files. */
async function dropOldReleases({ version }) {
  const old = (await caches.keys()).filter((name) => name.startsWith("woodwave-") && !name.endsWith(version));
  const previous = old.findLast((name) => name.startsWith(RELEASES));
  for (const name of old) if (name !== previous) await caches.delete(name);
}

/**
 * @param {Release} release
 * @param {string} path
 */
async function refresh(release, path) {
  const copy = await lookUp(path, PLAYER_PAGES + release.version);
  if (Date.now() - Number(copy?.headers.get(COPIED_AT)) < OWN_PAGES_LAST_MS) return;
  const asked = Date.now();
  await keepOwnPage(release, path, await fetch(path), asked);
}

/**
 * @param {Release} release
 * @param {string} path
 * @param {Response} page
 * @param {number} asked The page learns this time, and adds the games that were played since.
 */
async function keepOwnPage({ version }, path, page, asked) {
  await downloadFilesOf(page, version, await caches.open(RELEASES + version));
  const html = (await page.text()).replace("<html", `<html data-${COPIED_AT}="${asked}"`);
  const headers = new Headers(page.headers);
  headers.set(COPIED_AT, String(asked));
  for (const name of ["content-length", "content-encoding"]) headers.delete(name);
  await (await caches.open(PLAYER_PAGES + version)).put(path, new Response(html, { headers }));
}

/**
 * @param {Release} release
 * @param {Fetching} event
 */
async function open(release, event) {
  const url = new URL(event.request.url);
  const asked = Date.now();
  const answer = fetch(event.request).catch(() => null);
  const path = (await isHeld(replayedId(url))) ? REPLAY : copyFor(url, release.games);
  const isOwn = OWN_PAGES.includes(url.pathname);
  const copy = path && (await lookUp(path, (isOwn ? PLAYER_PAGES : RELEASES) + release.version));
  /** @type {Promise<null>} */
  const patience = new Promise((resolve) => copy && setTimeout(() => resolve(null), PATIENCE_MS));
  const page = await Promise.race([answer, patience]);

  if (page?.ok && isOwn && !url.search) {
    event.waitUntil(keepOwnPage(release, url.pathname, page.clone(), asked).catch(() => null));
  }
  if (copy && (!page || page.status >= 500 || (page.status === 404 && (await isOnlyHere(url))))) return copy;
  if (page) return page;
  const apology = await lookUp(APOLOGY, RELEASES + release.version);
  return apology ? new Response(apology.body, { status: 503, headers: apology.headers }) : Response.error();
}

/** @param {string | null} id Whether this browser holds that game. */
async function isHeld(id) {
  return id !== null && (await storedGames()).some((game) => game.id === id);
}

/** @param {URL} url Whether it names a game that this browser has played and not yet sent. */
async function isOnlyHere(url) {
  const named = replayedId(url) ?? url.searchParams.get("id");
  return (await storedGames()).some(
    ({ id, played_at, confirmed_at }) => id === named && played_at && !confirmed_at,
  );
}

/**
 * @param {Request | string} request
 * @param {string} [cacheName]
 */
function lookUp(request, cacheName) {
  return caches.match(request, { ...ANY, cacheName }).catch(() => undefined);
}

serve(/** @type {Worker} */ (/** @type {unknown} */ (self)));

// The service worker. It caches nothing, so it cannot show a stale game.
// web/installing.py appends the call that gives it the offline page.

/* exported serve */

/**
 * The type checker knows a page's globals, not a worker's.
 * @typedef {Event & {request: Request, respondWith(response: Promise<Response>): void}} Fetching
 * @typedef {Event & {addRoutes?(routes: object[]): Promise<void>}} Installing
 */

/** @param {{html: string, policy: string}} page */
function serve({ html, policy }) {
  const worker = /** @type {Window & {skipWaiting(): void}} */ (/** @type {unknown} */ (self));
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy };

  worker.addEventListener("install", (event) => {
    worker.skipWaiting();
    // Where the browser can be told so, a move does not wait for this worker to wake.
    const routes = ["/api/*", "/static/*"].map((pathname) => ({
      condition: { urlPattern: { pathname } },
      source: "network",
    }));
    /** @type {Installing} */ (event).addRoutes?.(routes).catch(() => null);
  });

  worker.addEventListener("fetch", (event) => {
    const fetching = /** @type {Fetching} */ (event);
    const { mode, method, url } = fetching.request;
    if (mode !== "navigate" || method !== "GET" || new URL(url).pathname.startsWith("/api/")) return;
    fetching.respondWith(fetch(fetching.request).catch(() => new Response(html, { status: 503, headers })));
  });
}

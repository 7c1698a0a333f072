// One request to the site's API, and its reply or its refusal.

/** @import { ErrorReply } from "./protocol.js" */

const TIMEOUT_MS = 8000;
/** Browsers refuse to let more than 64 kB of requests outlive a page. */
const LONGEST_KEPT_ALIVE = 8000;

/** Stands for the cookie that this page was made for. The server refuses it once that cookie is gone. */
export const PAGE_TAG =
  globalThis.document?.querySelector('meta[name="player-tag"]')?.getAttribute("content") ?? null;

/** The server understood the request and said no, so trying again would not help. */
export class Rejection extends Error {
  /** @param {Partial<ErrorReply>} body A proxy's refusal has none of its fields. */
  constructor({ error, message, view }) {
    super(message ?? "The server refused that.");
    this.code = error;
    this.view = view;
  }
}

/**
 * @param {string} path
 * @param {object} [body]
 * @param {RequestInit} [options]
 */
export function request(path, body, options) {
  return requestAs(PAGE_TAG, path, body, options);
}

/**
 * A request under the tag that was stored with it. The rejection `forgotten` means: drop what was stored.
 * @param {string | null} tag
 * @param {string} path
 * @param {object} [body]
 * @param {RequestInit} [options]
 */
export async function requestAs(tag, path, body, options) {
  const headers = new Headers(options?.headers);
  if (tag) headers.set("Player-Tag", tag);
  if (body) headers.set("Content-Type", "application/json");
  const text = body && JSON.stringify(body);
  const response = await fetch(`/api${path}`, {
    signal: timeLimit(),
    ...(text && {
      method: "POST",
      body: text,
      keepalive: text.length < LONGEST_KEPT_ALIVE, // A move made just before the tab closes still counts.
    }),
    ...options,
    headers,
  });
  if (response.ok) return response.status === 204 ? null : response.json();
  if (response.status >= 500) throw new Error(response.statusText);
  const refusal = await response.json().catch(() => null);
  // Without an error of the site's own, these are a proxy's way to say "later".
  if (!refusal?.error && [408, 429].includes(response.status)) throw new Error(response.statusText);
  throw new Rejection(refusal ?? {});
}

/** A signal that gives a request up after so long. Safari 15 has no `AbortSignal.timeout`. */
export function timeLimit(milliseconds = TIMEOUT_MS) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

/** A version 4 UUID. `crypto.randomUUID` is missing on plain HTTP, as on a home network. */
export function uuid() {
  const digits = Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte, place) => {
    if (place === 12) return "4";
    return (place === 16 ? 8 + (byte % 4) : byte % 16).toString(16);
  });
  return digits.join("").replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

// Gives a page its coach and solver. They load by themselves once the first card is there.

import { find } from "../lib/dom.js";
import { AdviserClient } from "./client.js";

/** A browser need not report a picture that it had already. */
const LONGEST_WAIT_FOR_DECK_MS = 5000;
const PAINTING_MS = 100;
const RETRY_MS = 20_000;

export function setUpAdviser() {
  const lineIsFree = deckLoaded();
  const client = new AdviserClient(JSON.parse(find("script#adviser", HTMLScriptElement).text), lineIsFree);
  let timer = 0;
  const prepare = () => {
    clearTimeout(timer);
    // Any other trouble waits until the player asks, and is told then.
    client.prepare().catch(({ kind }) => {
      if (kind === "unreachable") timer = setTimeout(prepare, RETRY_MS);
    });
  };
  void lineIsFree.then(() => {
    window.addEventListener("online", prepare);
    prepare();
  });
  return client;
}

/** No card shows until the deck's pictures have come, and been painted. */
function deckLoaded() {
  const { deck = "" } = find("[data-deck]", HTMLElement).dataset;
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_FOR_DECK_MS);
    new PerformanceObserver((loaded, observer) => {
      if (!loaded.getEntries().some(({ name }) => name.includes(deck))) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(resolve, PAINTING_MS));
    }).observe({ type: "resource", buffered: true });
  });
}

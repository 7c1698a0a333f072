// Starts the service worker. There is none on plain HTTP, where the site needs its server to open a page.

/** @import { Addresses } from "../adviser/client.js" */

/** @param {() => void} [onReady] Called once every game can be opened and played with no connection. */
export function whenOfflineReady(onReady) {
  void register().then((isRegistered) => isRegistered && keepAsking("prepare", () => onReady?.()));
}

/**
 * @param {Addresses} addresses Of the hints that this page has loaded.
 * @param {() => void} onKept Called once they last as well as the page does: through a reload, if that works offline.
 */
export function whenHintsKept({ slug, worker }, onKept) {
  void register().then((isRegistered) => {
    if (!isRegistered) onKept();
    // The address has the release in it, and the service worker may still be another release's.
    else keepAsking({ hintsOf: slug }, (version) => worker.includes(`/${version}/`) && onKept());
  });
}

async function register() {
  // Not before the cards are there, or its downloads would hold them up.
  if (document.readyState !== "complete") await new Promise((done) => window.addEventListener("load", done));
  try {
    return Boolean(await navigator.serviceWorker.register("/service-worker.js"));
  } catch {
    return false;
  }
}

/**
 * @param {unknown} message
 * @param {(version: string) => void} onDone
 */
function keepAsking(message, onDone) {
  const workers = navigator.serviceWorker;
  const ask = async () => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => onDone(data);
    (await workers.ready).active?.postMessage(message, [port2]);
  };
  // A new release's worker may take over, or the connection come back, after the first question.
  workers.addEventListener("controllerchange", ask);
  window.addEventListener("online", ask);
  void ask();
}

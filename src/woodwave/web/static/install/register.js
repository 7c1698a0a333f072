// Starts the service worker. There is none on plain HTTP, where the site needs its server to open a page.

/** @param {() => void} [onReady] Called once every game can be opened and played with no connection. */
export function whenOfflineReady(onReady) {
  const start = async () => {
    const workers = navigator.serviceWorker;
    await workers.register("/service-worker.js");
    const ask = async () => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => onReady?.();
      (await workers.ready).active?.postMessage("prepare", [port2]);
    };
    // A new release's worker may take over, or the connection come back, after the first question.
    workers.addEventListener("controllerchange", ask);
    window.addEventListener("online", ask);
    await ask();
  };
  const tryToStart = () => void start().catch(() => null);
  // Not before the cards are there, or its downloads would hold them up.
  if (document.readyState === "complete") tryToStart();
  else window.addEventListener("load", tryToStart);
}

// Starts the service worker. There is none on plain HTTP, and the site needs none.

window.addEventListener("load", () => {
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register("/service-worker.js").catch(() => null);
});

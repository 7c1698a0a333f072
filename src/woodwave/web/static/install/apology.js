// The offline page stands at the address that was asked for, and reloads it once the site answers.

const PAUSE_MS = 3000;

async function tryAgain() {
  if (document.hidden || location.pathname === "/offline") return;
  const response = await fetch("/robots.txt", { method: "HEAD" }).catch(() => null);
  if (response?.ok) location.reload();
}

setInterval(tryAgain, PAUSE_MS);
window.addEventListener("online", tryAgain);

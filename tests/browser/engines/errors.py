"""Hears uncaught errors from inside the pages, since WebKit's driver reports none.

A listener added by the test would miss a page's start, so the server runs a copy of the site that has one.
"""

import shutil

from tests.browser.engines.player import wait_for
from tools import ROOT

# sessionStorage outlasts each page, and needs no server.
LISTENER = """
for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, ({ error, message, reason }) => {
    const heard = JSON.parse(sessionStorage.uncaught ?? "[]");
    heard.push(`${location.pathname}: ${reason ?? message} ${(reason ?? error)?.stack ?? ""}`);
    sessionStorage.uncaught = JSON.stringify(heard);
  });
}
// A page does not hear what a driver's own script throws.
addEventListener("throw", () => {
  throw new Error("Asked for");
});
"""
SCRIPT = """<script src="{{ static('listener.js') }}"></script>"""
THROW = "() => void window.dispatchEvent(new Event('throw'))"


def listening_copy(folder):
    """Returns the folder to import it from."""
    source = shutil.copytree(ROOT / "src", folder / "src")
    (source / "woodwave/web/static/listener.js").write_text(LISTENER, encoding="utf-8")
    base = source / "woodwave/web/templates/base.html"
    base.write_text(base.read_text(encoding="utf-8").replace("</head>", f"{SCRIPT}</head>"), encoding="utf-8")
    return source


def uncaught_errors(player):
    """Those of every page so far. One more is thrown first, to show that they are heard."""

    def heard():
        return player.call("() => JSON.parse(sessionStorage.uncaught ?? '[]')")

    before = heard()
    player.call(THROW)
    wait_for(lambda: len(heard()) > len(before), True)
    return before

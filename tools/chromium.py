"""Find, fetch and launch a Chromium, for the browser tests and benchmarks."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

from tools import apt

SETTING = "WOODWAVE_CHROMIUM"
USUAL_PLACES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
# This list replaces Playwright's, so it begins with those of its features that matter here. The rest draw
# the browser's own toolbar as web pages, which costs each new window about a second.
UNWANTED_FEATURES = (
    *("HttpsUpgrades", "PaintHolding", "MediaRouter", "OptimizationHints"),
    *("InitialWebUI", "WebUIReloadButton", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    # With this one, closing a page at the moment that it reloads never returns.
    "RenderDocument",
)
# Without these, Chromium calls home at every start.
QUIET_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)


class NoChromiumError(Exception):
    """This machine has no Chromium that starts."""


def find(playwright: Playwright) -> str | None:
    """The browser that the setting names, else the system's, else Playwright's own."""
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen)
    for place in USUAL_PLACES:
        if found := shutil.which(place):
            return found
    own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


def fetch_if_missing() -> None:
    """Try to get a Chromium. If that fails, `launch` says so to whoever needs one."""
    with sync_playwright() as playwright:
        if find(playwright) or os.environ.get(SETTING):
            return
        print("Getting Chromium for the browser tests…", file=sys.stderr)
        # apt comes first: it brings the libraries too, and works where only a package mirror is in reach.
        if (apt.install("chromium-headless-shell") or apt.install("chromium")) and find(playwright):
            return
    subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"], check=False)


def launch(playwright: Playwright) -> Browser:
    executable = find(playwright)
    if executable is None:
        raise NoChromiumError(f"No Chromium was found. Install one, or set {SETTING} to its path.")
    try:
        return playwright.chromium.launch(executable_path=executable, args=QUIET_FLAGS)
    except Error as error:
        raise NoChromiumError(f"{executable} does not start: {error.message}") from error

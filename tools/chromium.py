"""Find and launch a Chromium, for the browser tests and benchmarks."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Browser, Playwright

SETTING = "WOODWAVE_CHROMIUM"
USUAL_PLACES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
# Without these, Chromium calls home at every start.
QUIET_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)


def find(playwright: Playwright) -> str | None:
    """The browser that the setting names, else the system's, else Playwright's own."""
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen)
    for place in USUAL_PLACES:
        if found := shutil.which(place):
            return found
    own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


def launch(playwright: Playwright) -> Browser:
    executable = find(playwright)
    if executable is None:
        raise FileNotFoundError(f"No Chromium was found. Install one, or set {SETTING} to its path.")
    return playwright.chromium.launch(executable_path=executable, args=QUIET_FLAGS)

"""The bytes that a first visit to each table transfers, headers included, as Chromium counts them."""

import sys
from collections.abc import Iterator

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from benchmarks.harness import Figure, report, scratch_site
from tools import chromium
from woodwave.rules.games import GAMES

TARGET_KB = 150
# Small cards have other faces, so the two may load different files.
SCREENS = {"desktop": ViewportSize(width=1440, height=900), "phone": ViewportSize(width=360, height=640)}


def first_visit(browser: Browser, url: str, screen: ViewportSize) -> list[int]:
    """The size of each response, from an empty cache until the cards are dealt and the network is idle."""
    sizes: list[int] = []
    with browser.new_context(viewport=screen) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        devtools.send("Network.enable")
        page.goto(url, wait_until="networkidle")
        page.wait_for_selector('[data-state]:not([aria-busy="true"]) [data-card]')
    return sizes


def weigh(browser: Browser, site_url: str) -> Iterator[Figure]:
    for game in GAMES:
        for device, screen in SCREENS.items():
            sizes = first_visit(browser, f"{site_url}/{game}", screen)
            yield Figure(game, f"{device}, {len(sizes)} responses", sum(sizes) / 1000, "kB", TARGET_KB)


def main() -> int:
    with scratch_site() as site, sync_playwright() as playwright, chromium.launch(playwright) as browser:
        return report(list(weigh(browser, site.url)))


if __name__ == "__main__":
    sys.exit(main())

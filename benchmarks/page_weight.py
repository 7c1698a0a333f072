"""A first visit to each table on a slow line, in Chromium: how soon a card shows, and how soon Undo does."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from benchmarks.harness import Figure, report, scratch_site
from tests.browser.support.driver import PILES, VISIBLE_PART, split
from tests.support.winning_lines import WINNING_LINES
from tools import chromium
from woodwave.rules.games import GAMES

TARGET_SECONDS = 3
TARGET_KB = 150
TARGET_FRAMES = 1
BYTES_A_SECOND = 1_600_000 / 8
SLOW_LINE = {
    "offline": False,
    "latency": 400,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}
# Small cards have other faces, so the two may load different files.
SCREENS = {"desktop": ViewportSize(width=1440, height=900), "phone": ViewportSize(width=360, height=640)}

# A card's picture has no size until the sprite has come. A task queued in a frame runs once that is painted.
WATCH_FOR_CARD = """window.firstCard = new Promise((done) => {
    const shows = (picture) => picture.getBBox().width > 0
        && picture.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    const look = () => [...document.querySelectorAll("[data-card] use")].some(shows)
        ? setTimeout(() => done(performance.now()))
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
})"""

# Each request that had begun by then counts in full, headers included, even if it ended later.
REQUESTS_BEFORE = """(time) => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .filter(({ startTime, transferSize }) => startTime < time && transferSize > 0)
    .map(({ transferSize }) => transferSize)"""

WATCH_UNDO = """(piles) => void (window.undone = new Promise((done) => {
    const read = () => JSON.stringify(piles());
    const before = read();
    addEventListener("click", ({ timeStamp }) => {
        const look = (frames) => requestAnimationFrame(() => read() === before
            ? look(frames + 1)
            : setTimeout(() => done({ frames, ms: performance.now() - timeStamp })));
        look(1);
    }, { capture: true, once: true });
}))"""


def measure(browser: Browser, site_url: str, game: str, device: str) -> Iterator[Figure]:
    with browser.new_context(viewport=SCREENS[device], base_url=site_url) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
        page.add_init_script(WATCH_FOR_CARD)
        deal, mode, line = WINNING_LINES[game]
        page.goto(f"/{game}/{deal}?auto={mode}", wait_until="networkidle")
        shown_ms = awaited(page, "firstCard")
        sizes = page.evaluate(REQUESTS_BEFORE, shown_ms)
        yield Figure(game, f"{device}, first card", shown_ms / 1000, "s", TARGET_SECONDS)
        yield Figure(game, f"{device}, {len(sizes)} requests before it", sum(sizes) / 1000, "kB", TARGET_KB)

        make(page, line[0])
        page.evaluate(f"({WATCH_UNDO})({PILES})")
        page.click(".actions [data-action=undo]")
        undo = awaited(page, "undone")
        yield Figure(game, f"{device}, Undo in {undo['ms']:.0f} ms", undo["frames"], "frame", TARGET_FRAMES)


def awaited(page: Page, promise: str) -> Any:
    """Unlike `evaluate`, this gives up in the end."""
    return page.wait_for_function(f"() => window.{promise}").json_value()


def make(page: Page, move: str) -> None:
    """A click on the stock, or else a drag."""
    page.wait_for_selector('[data-state][aria-busy="false"]')
    source, target, count = ("s", "s", 1) if move == "s" else split(move)
    for pile, depth, button in ((source, count, page.mouse.down), (target, 1, page.mouse.up)):
        box = page.evaluate(VISIBLE_PART, [pile, depth])
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        button()
    page.wait_for_selector(
        '[data-state][aria-busy="false"] [data-field=moves]:text-is("1")', state="attached"
    )


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=list(GAMES), default=list(GAMES))
    games = parser.parse_args(arguments).games
    with scratch_site() as site, sync_playwright() as playwright, chromium.launch(playwright) as browser:
        visits = [measure(browser, site.url, game, device) for game in games for device in SCREENS]
        return report([figure for visit in visits for figure in visit])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

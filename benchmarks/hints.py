"""Hints in Chromium: how soon the first comes and later ones do, what they fetch, and the worker's memory."""

import argparse
import math
import sys
from collections.abc import Iterator, Sequence

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.harness import Figure, report, scratch_site
from benchmarks.page_weight import WATCH_FOR_CARD
from tools import chromium
from woodwave.play.catalogue import catalogue
from woodwave.rules.games import GAMES

TARGET_FIRST_SECONDS = 2
TARGET_LATER_MS = 300
TARGET_KB = 500
TARGET_MB = 256
SLOWING = 4
GAMES_MEASURED = ["wood", "wave-motion", "klondike-draw-3", "spider", "freecell"]

# Notes how long the worker says that it took, and how much memory it uses.
WATCH_WORKER = """window.worked = { ms: 0, bytes: 0 };
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => {
            if (!data.answer) return;
            worked.ms += data.ms;
            worked.bytes = Math.max(worked.bytes, data.bytesUsed);
        });
    }
};"""

# Presses Hint as soon as the first card shows, so that nothing has had time to load.
TAKE_HINTS = """const tableRoot = () => document.querySelector("[data-state]");
const until = (test) => new Promise((done) => {
    const check = () => test() && done(observer.disconnect());
    const observer = new MutationObserver(check);
    observer.observe(tableRoot(), { attributes: true, childList: true, subtree: true });
    check();
});
const askForHint = async () => {
    const start = performance.now();
    worked.ms = 0;
    tableRoot().querySelector(".ask-hint").click();
    await until(() => tableRoot().querySelector("[data-topic=advice], [data-topic=remark]"));
    return { whole: performance.now() - start, worker: worked.ms };
};
window.firstHint = firstCard.then(askForHint).then(({ whole }) => whole);
window.laterHints = async (most) => {
    const times = [];
    while (tableRoot().dataset.hint && times.length < most) {
        [...tableRoot().querySelectorAll("button")].find((each) => each.textContent === "Play it").click();
        await until(() => tableRoot().getAttribute("aria-busy") === "false");
        // A player sees the move before they ask again.
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)));
        if (tableRoot().dataset.state === "playing") times.push(await askForHint());
    }
    return times;
};"""

ADDRESSES = """() => {
    const { worker, files } = JSON.parse(document.querySelector("#adviser").text);
    return [...new Set([worker, ...Object.values(files)])];
}"""


def measure(browser: Browser, site_url: str, game: str, deals: int, most_hints: int) -> Iterator[Figure]:
    first_ms, later_ms, most_bytes = [], [], 0
    for deal in list(catalogue(GAMES[game]))[:deals]:
        with browser.new_context(base_url=site_url, reduced_motion="reduce") as context:
            page = context.new_page()
            page.add_init_script(f"{WATCH_FOR_CARD};\n{WATCH_WORKER}\n{TAKE_HINTS}")
            page.goto(f"/{game}/{deal}")
            first_ms.append(page.evaluate("firstHint"))
            page.wait_for_selector('[data-hint][data-hints-ready="true"]')
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWING})
            times = page.evaluate("laterHints", most_hints)
            # That slows only the page, so the worker's time is multiplied here.
            later_ms += [each["whole"] + (SLOWING - 1) * each["worker"] for each in times]
            most_bytes = max(most_bytes, page.evaluate("worked.bytes"))
            sizes = [compressed_size(page, address) for address in page.evaluate(ADDRESSES)]
    p95 = sorted(later_ms)[math.ceil(0.95 * len(later_ms)) - 1]
    yield Figure(game, f"first hint, slowest of {deals}", max(first_ms) / 1000, "s", TARGET_FIRST_SECONDS)
    yield Figure(game, f"p95 of {len(later_ms)} later hints, slowed", p95, "ms", TARGET_LATER_MS)
    yield Figure(game, f"{len(sizes)} files, compressed", sum(sizes) / 1000, "kB", TARGET_KB)
    yield Figure(game, "the worker's memory", most_bytes / 2**20, "MB", TARGET_MB)


def compressed_size(page: Page, address: str) -> int:
    return int(page.request.get(address).headers["content-length"])


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=list(GAMES), default=GAMES_MEASURED)
    parser.add_argument("--deals", type=int, default=2, help="of each game, each in a new browser profile")
    parser.add_argument("--hints", type=int, default=40, help="the most later hints in a deal")
    chosen = parser.parse_args(arguments)
    with scratch_site() as site, sync_playwright() as playwright, chromium.launch(playwright) as browser:
        visits = [measure(browser, site.url, game, chosen.deals, chosen.hints) for game in chosen.games]
        return report([figure for visit in visits for figure in visit])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

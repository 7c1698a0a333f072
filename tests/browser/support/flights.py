"""Sees cards fly. The page's time is stepped, since on a busy machine a flight may fall between frames."""

from collections.abc import Iterator
from contextlib import contextmanager

from tests.browser.support.driver import Table, sit_down

# Notes each place at which a flying card is drawn.
WATCH = """() => {
    window.places = {};
    new MutationObserver((changes) => {
        for (const { target } of changes) {
            if (!target.matches(".flying")) continue;
            (places[target.dataset.card ?? "face down"] ??= new Set()).add(target.style.translate);
        }
    }).observe(document.querySelector(".board"), { subtree: true, attributeFilter: ["style"] });
}"""

# A card that only jumps is drawn at its two ends, and nowhere between.
FLOWN = "Object.keys(places).filter((card) => places[card].size > 2)"

# Longer than a move and the few cards that follow it.
LANDED_MS = 1500


class Flights:
    """A new player's table, where cards fly."""

    def __init__(self, open_page, path: str, device: str = "desktop") -> None:
        self.table: Table = sit_down(open_page, path, device, animated=True, lent=False)
        self._page = self.table.page
        self._page.clock.install()
        self._page.evaluate(WATCH)

    @contextmanager
    def watched(self) -> Iterator[set[str]]:
        """Time stands still in the block. Then the cards land, and the set holds those that flew."""
        flown: set[str] = set()
        self._page.clock.pause_at(self._page.evaluate("Date.now()") / 1000 + 60)
        self._page.evaluate("places = {}")
        yield flown
        self._page.clock.run_for(LANDED_MS)
        self._page.clock.resume()
        self.table.settle()
        flown.update(self._page.evaluate(FLOWN))

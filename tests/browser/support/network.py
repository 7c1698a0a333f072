"""A network as slow or as unreliable as a test needs."""

import time
from contextlib import suppress

from playwright.sync_api import Error, Page, Route

from tests.browser.support.driver import PATIENCE_MS

BATCHES = "**/api/batches"


class Delay:
    """Holds back the requests to some addresses until it is released."""

    def __init__(self, page: Page, addresses: str) -> None:
        self._page = page
        self._held: list[Route] = []
        self._released = False
        page.route(addresses, self._handle)

    def release(self) -> None:
        """Fails if nothing is held, since the test would then have run at full speed."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not self._held:
            assert time.monotonic() < deadline, "No request was held back"
            self._page.wait_for_timeout(10)
        self._released = True
        for route in self._held:
            with suppress(Error):  # The page has given that request up.
                route.continue_()

    def _handle(self, route: Route) -> None:
        if self._released:
            route.continue_()
        else:
            self._held.append(route)


def lose_request(route):
    route.abort()


def lose_reply(route):
    route.fetch()
    route.abort()

"""A network as slow or as unreliable as a test needs."""

import math
import time
from collections.abc import Callable
from contextlib import suppress

from playwright.sync_api import BrowserContext, Error, Page, Route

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


class Outage:
    """Has the requests to some addresses meet a fault, so many times or until it is ended.

    Its route stays. When a page's last route goes, as by `unroute` or `times`, Chromium can leave a request
    that is just setting out unanswered for ever, whatever its address.
    """

    def __init__(
        self,
        scope: Page | BrowserContext,
        addresses: str = BATCHES,
        fault: Callable[[Route], None] = lose_request,
        times: float = math.inf,
    ) -> None:
        self._fault, self._left = fault, times
        scope.route(addresses, self._handle)

    def end(self) -> None:
        self._left = 0

    def _handle(self, route: Route) -> None:
        self._left -= 1
        with suppress(Error):  # The page has given that request up.
            if self._left >= 0:
                self._fault(route)
            else:
                route.continue_()

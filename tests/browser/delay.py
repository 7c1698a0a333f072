"""A network as slow as a test needs."""

from contextlib import suppress

from playwright.sync_api import Error, Page, Route


class Delay:
    """Holds back the requests to some addresses until it is released."""

    def __init__(self, page: Page, addresses: str) -> None:
        self._held: list[Route] = []
        self._released = False
        page.route(addresses, self._handle)

    def release(self) -> None:
        self._released = True
        for route in self._held:
            with suppress(Error):  # The page has given that request up.
                route.continue_()

    def _handle(self, route: Route) -> None:
        if self._released:
            route.continue_()
        else:
            self._held.append(route)

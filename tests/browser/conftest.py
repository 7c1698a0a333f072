"""Real servers and a real browser. Every page is watched for faults that no test should cause."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.support.pages import Pages
from tests.browser.support.staging import stage
from tests.support.servers import Server
from tools import chromium
from woodwave.storage.database import Database

DEVICES = {
    "desktop": {"viewport": {"width": 1440, "height": 900}},
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "sideways": {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True},
}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The server that tests share. Each page is a new player, so they do not meet."""
    with Server(tmp_path_factory.mktemp("site") / "woodwave.db", warm_up=False) as server:
        yield server


@pytest.fixture
def own_site(tmp_path):
    """A server that the test may kill, or whose database it may read or damage."""
    with Server(tmp_path / "woodwave.db", warm_up=False) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            launched = chromium.launch(playwright)
        except chromium.NoChromiumError as missing:
            pytest.skip(str(missing))
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def pages(browser):
    return Pages(browser)


@pytest.fixture
def open_page(pages, site):
    """`open_page(device, **context_options)` gives a blank page with cookies of its own.

    With `lent=True` it may be one that an earlier test has used, which is much cheaper.
    """

    def open_page(device="desktop", *, lent=False, **context_options):
        options = {"base_url": site.url, **DEVICES[device], **context_options}
        return pages.lend(options) if lent else pages.open(options)

    yield open_page
    if faults := pages.tidy_up():
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.fixture
def narrow_page(open_page):
    """A new player's page on the narrowest phone, with their cookie already set."""
    page = open_page("phone", reduced_motion="reduce", timezone_id="UTC")
    page.set_viewport_size({"width": 320, "height": 640})
    page.request.get("/data")
    return page


@pytest.fixture
def sit_at(open_page, site):
    """`sit_at(position, device, mode)` gives a table whose game starts from that position."""
    database = Database(site.database)

    def sit_at(position, device="desktop", mode="off"):
        page = open_page(device, lent=True, reduced_motion="reduce")
        return stage(page, site.url, database, position, mode)

    yield sit_at
    database.close()

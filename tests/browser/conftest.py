"""Real servers and a real browser. Every page is watched for faults that no test should cause."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.servers import Server
from tools import chromium

DEVICES = {
    "desktop": {"viewport": {"width": 1440, "height": 900}},
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "sideways": {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True},
}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The server that tests share. Each page is a new player, so they do not meet."""
    with Server(tmp_path_factory.mktemp("site") / "woodwave.db") as server:
        yield server


@pytest.fixture
def own_site(tmp_path):
    """A server that the test may kill, or whose database it may read or damage."""
    with Server(tmp_path / "woodwave.db") as server:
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


@pytest.fixture
def open_page(browser, site):
    """`open_page(device, **context_options)` gives a blank page with cookies of its own."""
    contexts = []
    faults = []

    def open_page(device="desktop", **context_options):
        options = {"base_url": site.url, **DEVICES[device], **context_options}
        context = browser.new_context(**options)
        contexts.append(context)
        watch(context, options["base_url"], faults)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


def watch(context, base_url, faults):
    """Add to `faults` every uncaught error, policy violation and request to another origin."""

    def on_console(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            faults.append(f"Policy violation: {message.text}")

    def on_request(request):
        address = urlsplit(request.url)
        if address.scheme not in {"blob", "data"} and address[:2] != urlsplit(base_url)[:2]:
            faults.append(f"Request to another origin: {request.url}")

    context.on("weberror", lambda event: faults.append(f"Uncaught: {event.error.stack or event.error}"))
    context.on("console", on_console)
    context.on("request", on_request)

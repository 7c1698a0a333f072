"""The browser's pages. A new one costs as much as twenty gestures, so most tests borrow one."""

from contextlib import suppress

from playwright.sync_api import Error

TRANSPARENT = """document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync("html { opacity: 0 }");"""

CLEAR_STORAGE = """() => new Promise((done) => {
    localStorage.clear();
    sessionStorage.clear();
    indexedDB.deleteDatabase("woodwave").onsuccess = () => done();
})"""


class Pages:
    def __init__(self, browser):
        self._browser = browser
        self._faults = []
        self._opened = []
        self._lent = []
        self._idle = {}

    def open(self, options):
        """A page in a context of its own, which ends with the test."""
        self._opened.append(page := self._new_page(options))
        return page

    def lend(self, options):
        """A page with no cookies, storage or routes. Nothing that cannot be undone may be done to it."""
        page = self._idle.pop(repr(options), None) or self._new_page(options)
        self._lent.append((page, options))
        return page

    def tidy_up(self):
        """End a test, and return the faults that its pages had."""
        while self._lent:
            self._take_back(*self._lent.pop())
        while self._opened:
            self._opened.pop().context.close()
        faults = self._faults.copy()
        self._faults.clear()
        return faults

    def _new_page(self, options):
        # A service worker would hide requests from the routes that tests set.
        options = {"service_workers": "block", **options}
        painted = options.pop("painted", False)
        context = self._browser.new_context(**options)
        watch(context, self._faults)
        page = context.new_page()
        if not painted:
            # Without a graphics card, painting is most of a test's time. No box depends on it.
            context.add_init_script(TRANSPARENT)
            _refuse_the_deck(context.new_cdp_session(page))
        return page

    def _take_back(self, page, options):
        if page.context.pages != [page] or repr(options) in self._idle:
            page.context.close()
            return
        page.goto("/robots.txt")  # Staying on the site keeps the page's process, and all that it has cached.
        page.unroute_all(behavior="ignoreErrors")
        page.evaluate(CLEAR_STORAGE)
        page.context.clear_cookies()
        if page.viewport_size != options["viewport"]:
            page.set_viewport_size(options["viewport"])
        self._idle[repr(options)] = page


def _refuse_the_deck(session):
    def refuse(request):
        with suppress(Error):  # The page has gone.
            session.send("Fetch.failRequest", {"requestId": request["requestId"], "errorReason": "Aborted"})

    session.on("Fetch.requestPaused", refuse)
    session.send("Fetch.enable", {"patterns": [{"urlPattern": "*/deck.svg*"}]})


def watch(context, faults):
    """Add to `faults` every uncaught error and policy violation, such as a request to another origin."""

    def on_console(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            faults.append(f"Policy violation: {message.text}")

    context.on("weberror", lambda event: faults.append(f"Uncaught: {event.error.stack or event.error}"))
    context.on("console", on_console)

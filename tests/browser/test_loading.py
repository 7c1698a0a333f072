"""A page asks for all of its scripts at once."""

from tests.browser.support.driver import sit_down

NAMED = """() => [...document.querySelectorAll("script[src]")].map((element) => element.src)"""

FETCHED = """() => performance.getEntriesByType("resource")
    .map(({ name }) => name).filter((name) => name.endsWith(".js"))"""


def test_a_table_loads_in_one_round_trip(open_page):
    page = sit_down(open_page, "/wood/1", lent=False).page
    assert set(page.evaluate(FETCHED)) == set(page.evaluate(NAMED)) != set()

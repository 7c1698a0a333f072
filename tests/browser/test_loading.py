"""A page asks for all of its scripts at once, and for its hints only after the cards."""

from playwright.sync_api import expect

from tests.browser.support.driver import sit_down

NAMED = """() => [...document.querySelectorAll("script[src]")].map((element) => element.src)"""

FETCHED = """() => performance.getEntriesByType("resource").map((entry) => entry.toJSON())"""


def test_a_table_loads_in_one_round_trip_and_its_hints_after_the_cards(open_page):
    table = sit_down(open_page, "/wood/1", lent=False, painted=True)
    expect(table.root).to_have_attribute("data-hints-ready", "true")
    fetched = table.page.evaluate(FETCHED)
    for_hints = [each for each in fetched if "/adviser/" in each["name"]]
    scripts = {each["name"] for each in fetched if each["name"].endswith(".js") and each not in for_hints}
    assert scripts == set(table.page.evaluate(NAMED)) != set()
    deck_loaded = min(each["responseEnd"] for each in fetched if "deck.svg" in each["name"])
    assert min(each["startTime"] for each in for_hints) >= deck_loaded

"""Practice, in a real browser."""

import re

from playwright.sync_api import expect

from tests.browser.support.driver import Table
from tests.browser.support.network import Outage
from tests.browser.support.visitor import assert_fits_and_is_accessible, press
from woodwave.coaching.practice.prepared import puzzles
from woodwave.coaching.practice.schedule import LEARNT


class PracticeTable(Table):
    def settle(self):
        expect(self.page.locator("main")).to_have_attribute("aria-busy", "false")


def test_prepared_positions_are_finished_by_touch_and_by_keyboard(narrow_page):
    page = narrow_page
    headline, waste = page.locator("#headline"), page.locator("[data-pile='w'] .card")

    no_adviser, no_server = Outage(page, "**/*.wasm"), Outage(page)
    table = PracticeTable(page, "/practice?of=wave-motion")
    table.tap("r2")
    expect(page.locator("#detail")).to_contain_text("need a connection")
    no_adviser.end()
    press(page, "Check again")
    expect(headline).to_have_text("There is a better move")
    assert_fits_and_is_accessible(page)
    press(page, "Watch it run out")
    expect(headline).to_contain_text("Playing on: move 1")
    press(page, "Try once more")
    for move in puzzles("wave-motion")[0].answer:
        expect(headline).to_have_text(re.compile("Find the best move|Good so far"))
        table.play(str(move))
    expect(headline).to_have_text("Well found")

    no_server.end()
    page.goto("/practice?of=wood")
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")
    top = waste.last.get_attribute("aria-label")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("d")
    expect(headline).to_have_text("Well found")
    expect(page.locator(".spoken")).to_contain_text("Well found. Keeps column 2 empty")
    expect(waste.last).to_have_attribute("aria-label", top)
    expect(page.get_by_role("link", name="Next position")).to_be_focused()
    page.keyboard.press("Enter")
    expect(headline).to_have_text("Find the best move")
    assert sorted(int(tried.split()[1]) for tried in page.request.get("/export").json()["practice"]) == [
        0,
        LEARNT,
    ]

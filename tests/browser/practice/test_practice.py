"""Practice, in a real browser."""

from playwright.sync_api import expect

from tests.browser.support.network import Outage
from tests.browser.support.visitor import assert_fits_and_is_accessible, press

# The solver may have to be compiled first.
SOLVER_MS = 120_000


def test_prepared_positions_are_finished_by_touch_and_by_keyboard(narrow_page):
    page = narrow_page
    headline, waste = page.locator("#headline"), page.locator("[data-pile='w'] .card")

    def tap(pile):
        page.locator(f"[data-pile='{pile}'] .card").last.tap()

    page.goto("/practice?of=wave-motion")
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")
    Outage(page, "**/api/practice", times=1)
    tap("r2")
    expect(page.locator("#detail")).to_contain_text("until there is a connection")
    press(page, "Check again")
    expect(headline).to_have_text("There is a better move", timeout=SOLVER_MS)
    assert_fits_and_is_accessible(page)
    press(page, "Try once more")
    tap("r7")
    expect(headline).to_have_text("Well found", timeout=SOLVER_MS)

    page.goto("/practice?of=wood")
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")
    top = waste.last.get_attribute("aria-label")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("d")
    expect(headline).to_have_text("Well found", timeout=SOLVER_MS)
    expect(page.locator(".spoken")).to_contain_text("Well found. Keeps column 2 empty")
    expect(waste.last).to_have_attribute("aria-label", top)
    expect(page.get_by_role("link", name="Next position")).to_be_focused()
    page.keyboard.press("Enter")
    expect(headline).to_have_text("Find the best move")

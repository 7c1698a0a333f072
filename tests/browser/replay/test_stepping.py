"""Finding a move in a replay, and finding it again."""

from playwright.sync_api import expect

from tests.browser.support.driver import PILES
from tests.browser.support.positions import piles_after
from tests.browser.support.visitor import DEAL, LINE, play


def open_replay(page):
    page.goto(f"/history/{play(page, LINE[:4])}")
    expect(page.locator(".replay")).to_have_attribute("aria-busy", "false")
    return page.get_by_role("slider")


def test_the_step_outlasts_a_reload_and_a_way_back_but_a_new_visit_starts_over(narrow_page):
    page = narrow_page
    slider = open_replay(page)
    address = page.url
    slider.fill("3")
    page.reload()
    expect(page.locator("#step")).to_contain_text("Move 3 of 4")
    assert page.evaluate(PILES) == piles_after("wave-motion", DEAL, "off", LINE[:3])
    page.get_by_role("link", name="History").click()
    page.wait_for_url("**/history")
    page.go_back()
    expect(page.locator("#step")).to_contain_text("Move 3 of 4")
    page.goto("/robots.txt")
    page.goto(address)
    expect(page.locator("#step")).to_contain_text("The start")
    page.reload()
    expect(page.locator("#step")).to_contain_text("The start")


def test_the_wheel_over_the_board_steps_through_the_moves(open_page):
    page = open_page(reduced_motion="reduce")
    page.request.get("/data")
    slider = open_replay(page)
    page.locator(".board").hover()
    for notch, step in [(100, "1"), (100, "2"), (-100, "1")]:
        page.mouse.wheel(0, notch)
        expect(slider).to_have_value(step)
    # A touchpad sends a stream of small turns.
    page.locator(".board").evaluate(
        """(board) => { for (let n = 0; n < 20; n++)
            board.dispatchEvent(new WheelEvent("wheel", { deltaY: 4, bubbles: true })); }"""
    )
    expect(slider).to_have_value("3")

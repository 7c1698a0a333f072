"""Looking through the waste, and the count of unseen cards."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.support import axe
from tests.browser.support.driver import at_keys, sit_down
from tests.browser.support.positions import position_after
from woodwave.rules.piles import STOCK

LOOK = "Look through the waste"


def with_waste(open_page, game="wood", device="desktop"):
    table = sit_down(open_page, f"/{game}/14?auto=off", device)
    table.play("s", "s", "s")
    return table, table.page.get_by_role("dialog", name="The waste")


@pytest.mark.parametrize(("game", "device"), [("wood", "phone"), ("blondes-and-brunettes", "desktop")])
def test_the_caption_spreads_the_waste_and_counts_the_stock(open_page, game, device):
    table, sheet = with_waste(open_page, game, device)
    names = table.pile("w").locator(".card").evaluate_all("cards => cards.map((card) => card.ariaLabel)")
    caption = table.page.locator("[data-slot=w] .caption").bounding_box()
    table.tap_at((caption["x"] + caption["width"] / 2, caption["y"] + caption["height"] / 2))
    expect(sheet.get_by_role("listitem")).to_have_text(names[::-1])

    stock = Counter(map(str, position_after(game, 14, "off", "sss")[STOCK]))
    for colour, suits in [("Red", "DH"), ("Black", "CS")]:
        counts = [str(sum(stock[rank + suit] for suit in suits)) for rank in "A23456789TJQK"]
        expect(sheet.get_by_role("row", name=colour).get_by_role("cell")).to_have_text(counts)
    assert axe.violations(table.page) == []


def test_a_broad_finger_at_the_top_of_the_card_still_taps_the_card(open_page):
    table, sheet = with_waste(open_page, device="phone")
    box = table.box("w")
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + 6, "radiusX": 14, "radiusY": 14}
    before = table.piles()
    session = table.page.context.new_cdp_session(table.page)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    table.page.wait_for_timeout(300)
    expect(sheet).to_be_hidden()
    assert table.settle() != before or table.notices.inner_text()


def test_a_key_opens_it_on_any_keyboard_until_a_purist_turns_it_off(open_page):
    table, sheet = with_waste(open_page)
    at_keys(table)
    cursor = table.page.locator(".cursor")
    cursor.dispatch_event("keydown", {"key": "д", "code": "KeyL"})
    expect(sheet).to_be_visible()
    table.page.keyboard.press("Escape")
    expect(cursor).to_be_focused()
    cursor.dispatch_event("keydown", {"key": "я", "code": "KeyZ", "ctrlKey": True})
    expect(table.pile("w").locator(".card")).to_have_count(2)

    table.page.locator(".open-menu").click()
    table.button("Settings").click()
    table.page.get_by_role("switch", name=LOOK).uncheck()
    table.page.keyboard.press("Escape")
    expect(table.button(LOOK)).to_have_count(0)
    expect(table.pile("w").get_by_role("img")).to_have_count(0)
    cursor.press("l")
    expect(table.page.get_by_role("log")).to_contain_text("off in the settings")


def test_a_waste_that_comes_round_again_is_not_offered(open_page):
    table, _ = with_waste(open_page, "canfield")
    expect(table.button(LOOK)).to_have_count(0)

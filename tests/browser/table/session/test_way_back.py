"""A game that was left is found again, and no stray tap hides it."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.driver import Table, sit_down
from tests.browser.support.network import BATCHES, lose_request


def open_menu(table):
    table.page.locator(".open-menu").click()
    return table.page.locator(".deals")


def type_number(table, deal):
    open_menu(table).get_by_label("Deal number").fill(str(deal))
    table.page.keyboard.press("Enter")
    expect(table.figure("deal")).to_have_text(str(deal))
    return table.settle()


@pytest.mark.parametrize("is_heard", [True, False], ids=["saved", "unsent"])
def test_a_deals_number_leads_back_to_the_game_as_it_was_left(open_page, is_heard):
    table = sit_down(open_page, "/wood/100")
    if not is_heard:
        table.page.route(BATCHES, lose_request)
    table.play("s", "s")
    left = table.piles()
    type_number(table, 200)
    table.play("s")
    expect(open_menu(table).locator(".unfinished a")).to_have_text(["Deal 100 2 moves"])
    table.page.keyboard.press("Escape")

    assert type_number(table, 100) == left
    assert table.page.url.endswith("/wood/100")
    expect(open_menu(table).locator(".unfinished a")).to_have_text(["Deal 200 1 move"])
    table.reload()
    assert table.piles() == left


def test_a_deals_number_finds_a_game_that_was_played_in_another_browser(open_page):
    elsewhere = sit_down(open_page, "/wood/100")
    elsewhere.play("s", "s")
    elsewhere.saved()
    page = open_page(reduced_motion="reduce")
    page.context.add_cookies(elsewhere.page.context.cookies())
    table = Table(page, "/wood/200")
    open_menu(table).get_by_label("Deal number").fill("100")
    page.keyboard.press("Enter")
    expect(table.figure("moves")).to_have_text("2")


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_the_second_half_of_a_double_click_does_not_fall_through_the_menu(open_page, device):
    table = sit_down(open_page, "/wood/100", device)
    table.play("s")
    box = open_menu(table).get_by_role("button", name="Easy").bounding_box()
    table.page.evaluate("""() => document.querySelector(".felt-area").addEventListener("pointerdown", () => {
        window.fellThrough = true;
    })""")
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    pressed_at = table.page.evaluate("Date.now()") / 1000
    table.tap_at(point, timestamp=pressed_at)
    expect(table.button("Bring it back")).to_be_visible()
    table.tap_at(point, timestamp=pressed_at + 0.2)
    assert not table.page.evaluate("window.fellThrough")
    table.play("s")
    expect(table.figure("moves")).to_have_text("1")


def test_stray_taps_never_cost_the_way_back_to_a_game(open_page):
    table = sit_down(open_page, "/wood/617")
    table.play("s", "s")
    left = table.piles()
    table.press("New game")
    table.press("New game")
    table.play("s")
    table.press("Bring it back")
    assert table.piles() == left

    table.press("New game")
    table.play("s", "s", "s")
    expect(table.button("Bring it back")).to_have_count(0)
    table.reload()
    open_menu(table).get_by_role("button", name="Deal 617 2 moves").click()
    expect(table.figure("deal")).to_have_text("617")
    assert table.settle() == left
    expect(open_menu(table).locator(".unfinished a").first).to_contain_text("3 moves")

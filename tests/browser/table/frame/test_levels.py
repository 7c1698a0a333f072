"""New games can be won, at the level that the player chose."""

from playwright.sync_api import expect

from tests.browser.support.driver import sit_down
from tests.browser.support.network import BATCHES, lose_request


def choose(table, name):
    table.page.locator(".open-menu").click()
    table.press(name)


def test_a_level_is_one_tap_away_and_is_remembered(open_page):
    table = sit_down(open_page, "/wave-motion", "phone")
    expect(table.figure("level")).to_contain_text("Winnable")
    for level in ["Medium", "Easy", "Hard"]:
        choose(table, level)
        expect(table.figure("level")).to_have_text(f"Winnable · {level.lower()}")

    table.page.evaluate("() => { Math.random = () => 0.5; }")
    choose(table, "Random deal")
    expect(table.figure("deal")).to_have_text("500001")

    table.reload()
    table.press("New game")
    expect(table.figure("level")).to_have_text("Winnable · hard")


def test_a_double_click_on_new_game_deals_once(open_page):
    table = sit_down(open_page, "/wave-motion/1")
    table.page.route(BATCHES, lose_request)
    table.button("New game").dblclick(delay=50)
    table.settle()
    assert table.root.get_attribute("data-unsent") == "1"

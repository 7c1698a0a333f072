"""A player's record, where it takes a browser: their own day, a slip of the finger, and lines of play."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.support.driver import Table, sit_down
from tests.browser.support.visitor import LINE, assert_fits_and_is_accessible, play


# At any hour, one of the two has another date than UTC.
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_first_visit_gets_the_deal_of_its_own_date(open_page, zone):
    page = open_page(timezone_id=zone)
    before = datetime.now(ZoneInfo(zone)).date()
    page.goto("/flow/daily")
    page.wait_for_url("**/flow/daily/*")
    assert page.url.rpartition("/")[2] in (str(before), str(datetime.now(ZoneInfo(zone)).date()))


def test_one_tap_brings_back_a_game_that_was_left_by_mistake(open_page):
    table = sit_down(open_page, "/wood/617", "phone")
    table.play("s", "s")
    piles = table.piles()
    table.press("New game")
    table.saved()
    assert "Given up" in table.page.request.get("/history").text()
    table.button("Bring it back").click()
    expect(table.figure("moves")).to_have_text("2")
    assert table.settle() == piles
    table.saved()
    assert "Given up" not in table.page.request.get("/history").text()


def test_the_guide_leaves_the_players_own_game_of_its_deal_alone(open_page):
    table = sit_down(open_page, "/wave-motion/17")
    table.play("r1-t1", "r3-t2")
    mine = table.piles()
    table.press("Menu")
    table.button("Guided game").click()
    expect(table.page.locator("[data-topic=guide]")).to_contain_text("Step 1")
    table.settle()
    table.play("r4-t1")
    table.press("Go back")
    assert Table(table.page, "/wave-motion/17").piles() == mine


def test_a_replay_offers_the_lines_that_were_undone(narrow_page):
    page = narrow_page
    game_id = play(page, LINE[:3])
    for revision, command in enumerate([{"action": "restart"}, {"action": "move", "move": "r8-t8"}], start=3):
        page.request.post(f"/api/games/{game_id}/commands", data=command | {"revision": revision, "key": "k"})
    page.goto(f"/history/{game_id}")
    expect(page.locator("#step")).to_contain_text("1 move")
    page.get_by_text("2 lines").click()
    assert_fits_and_is_accessible(page)
    page.get_by_role("link", name="From move 1").click()
    expect(page.locator("#step")).to_contain_text("3 moves")

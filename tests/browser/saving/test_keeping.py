"""Unsent play is kept on the device, whatever becomes of the cookie, and the table says so."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import violations
from tests.browser.support.driver import Table, sit_down
from tests.browser.support.network import Outage, lose_request
from tests.browser.support.positions import piles_after

WOOD = "/wood/78?auto=off"
LINE = ["s", "w-t6", "s"]


def with_unsent_moves(open_page):
    table = sit_down(open_page, WOOD, lent=False)
    outage = Outage(table.page.context)
    table.play(*LINE)
    expect(table.root).to_have_attribute("data-unsent", "3")
    return table, outage


def history(page):
    return page.request.get("/history").text()


def test_the_table_says_that_play_is_kept_here_and_then_that_it_is_saved(open_page):
    table, outage = with_unsent_moves(open_page)
    status, spoken = table.page.locator(".saving"), table.page.get_by_role("log")
    expect(status).to_contain_text("Kept on this device")
    expect(spoken).to_contain_text("Your play is kept on this device")
    assert violations(table.page) == []
    table.play("s")
    assert spoken.inner_text().count("kept on this device") == 1
    outage.end()
    expect(status).to_have_text("Saved")
    expect(spoken).to_contain_text("Your play has been saved.")
    assert "4 moves in" in history(table.page)
    expect(table.notices).to_have_text("")


def test_unsent_moves_and_settings_outlast_a_cleared_cookie(open_page):
    table, outage = with_unsent_moves(open_page)
    page = table.page
    page.locator(".open-menu").click()
    table.button("Settings").click()
    page.get_by_role("radio", name="Light").check()
    page.goto("/robots.txt")
    page.context.clear_cookies()
    outage.end()
    table = Table(page, "/wood")
    assert table.piles() == piles_after("wood", 78, "off", LINE)
    table.saved()
    assert "3 moves in" in history(page)
    assert page.request.get("/export").json()["choices"]["table:theme"] == '"light"'


def test_an_open_table_plays_on_under_a_cookie_that_another_tab_was_given(open_page):
    table, outage = with_unsent_moves(open_page)
    table.page.context.clear_cookies()
    table.page.request.get("/data")
    outage.end()
    table.saved()
    assert "3 moves in" in history(table.page)


@pytest.mark.parametrize(("browser_name", "times"), [("Chrome", 1), ("Firefox", 0)])
def test_lasting_storage_is_asked_for_where_that_shows_no_prompt(open_page, browser_name, times):
    page = open_page(reduced_motion="reduce", user_agent=f"Mozilla/5.0 {browser_name}/140.0")
    page.add_init_script("window.asked = 0; StorageManager.prototype.persist = async () => ++asked > 0")
    table = Table(page, WOOD)
    table.play(*LINE)
    table.saved()
    assert page.evaluate("asked") == times


@pytest.mark.parametrize("moves_on_server", [0, 1, 2])
def test_moves_that_the_first_release_left_become_a_batch(open_page, moves_on_server):
    """The first is on a deal that was not saved yet. In the last, only the reply to a move was lost."""
    table = sit_down(open_page, WOOD, lent=False)
    game_id = json.loads(table.page.locator("#state").text_content())["id"]
    table.play(*["s"] * moves_on_server)
    table.saved()
    revision = min(moves_on_server, 1)
    letter = {"id": game_id, "game": "wood", "command": {"action": "move", "move": "s"}, "revision": revision}
    if not moves_on_server:
        letter["start"] = {"game": "wood", "deal": 78, "auto": "off", "daily": None}
    card = piles_after("wood", 78, "off", ["s"])["w"][-1]
    drop = {"action": "drop", "grip": {"source": "w", "count": 1, "card": card}, "targets": ["t6"]}
    rest = [{"action": "redo"}, *[{"action": "undo"}] * revision, drop, {"action": "move", "move": "s"}]
    parcel = {"letter": letter | {"key": "k", "clock_ms": 0}, "rest": rest, "elapsed": 95_000}
    entries = [json.dumps(parcel), "{", "null", '{"letter": {}, "rest": 1}']
    table.page.evaluate(
        "all => all.forEach((text, n) => localStorage[`woodwave.unsent.${n}`] = text)", entries
    )
    table.page.route("**/commands", lose_request)
    table.reload()
    assert table.piles() == piles_after("wood", 78, "off", LINE)
    table.saved()
    (game,) = table.page.request.get("/export").json()["games"]
    assert (game["id"], game["clock_ms"] >= 95_000) == (game_id, True)
    assert "3 moves in" in history(table.page)
    assert table.page.evaluate("Object.keys(localStorage).filter((name) => name.includes('unsent'))") == []

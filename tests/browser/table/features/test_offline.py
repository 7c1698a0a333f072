"""The site installs, says when it is offline, and keeps moves beyond the life of a page."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import violations
from tests.browser.support.driver import Table, sit_down
from tests.browser.support.network import COMMANDS, lose_reply, lose_request
from tests.browser.support.positions import piles_after

WOOD = "/wood/78?auto=off"
LINE = ["s", "w-t6", "s"]


def leave_unsent(table, fault=lose_request):
    """Make moves of which the page hears nothing back, and leave it."""
    table.page.route(COMMANDS, fault)
    for move in LINE:
        table.make(move)
    expect(table.notices).to_contain_text("Your moves are kept")
    table.page.goto("/robots.txt")
    table.page.unroute_all(behavior="ignoreErrors")


def stored(page):
    return page.evaluate("Object.keys(localStorage).filter((name) => name.startsWith('woodwave.unsent.'))")


def test_the_site_installs_and_its_offline_page_gives_way_to_the_game(open_page):
    page = open_page("phone", service_workers="allow")
    page.goto("/feedback")
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    devtools = page.context.new_cdp_session(page)
    # A headless Chromium may report no obstacle to installing whatever the page lacks, so ask for more.
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["url"].endswith("/manifest.webmanifest")
    assert manifest["errors"] == []
    assert json.loads(manifest["data"])["display"] == "standalone"
    errors = devtools.send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in errors["installabilityErrors"]} <= {"in-incognito"}

    page.context.route("**/*", lose_request)
    page.context.set_offline(True)
    page.goto(WOOD)
    expect(page.get_by_role("heading")).to_have_text("You are offline")
    assert violations(page) == []

    page.context.unroute_all()
    page.context.set_offline(False)
    expect(page.get_by_role("heading", level=1)).to_have_text("Wood", timeout=20_000)


def test_moves_made_offline_survive_closing_the_tab(open_page):
    table = sit_down(open_page, WOOD, lent=False)
    context = table.page.context
    context.set_offline(True)
    expect(table.notices).to_contain_text("offline")
    for move in LINE:
        table.make(move)
    assert len(stored(table.page)) == 1
    table.page.close()

    context.set_offline(False)
    table = Table(context.new_page(), WOOD)
    assert table.piles() == piles_after("wood", 78, "off", LINE)
    assert stored(table.page) == []


def test_a_move_that_arrived_before_the_page_closed_counts_once(open_page):
    table = sit_down(open_page, WOOD)
    leave_unsent(table, lose_reply)
    table = Table(table.page, WOOD)
    assert table.piles() == piles_after("wood", 78, "off", LINE)
    expect(table.figure("moves")).to_have_text("3")


def test_the_table_of_another_deal_sends_them_too(open_page):
    table = sit_down(open_page, WOOD)
    leave_unsent(table)
    table = Table(table.page, "/wood/617")
    expect(table.notices).to_contain_text("are saved")
    with table.page.expect_navigation():
        table.button("Resume it").click()
    assert table.settle() == piles_after("wood", 78, "off", LINE)


@pytest.mark.parametrize("elsewhere", [["s"], ["s", "s"]])
def test_they_are_dropped_if_the_game_has_moved_on(open_page, elsewhere):
    table = sit_down(open_page, WOOD)
    view = table.page.evaluate("JSON.parse(document.querySelector('#view').text)")
    leave_unsent(table)
    start = {"game": "wood", "deal": 78, "auto": "off"}
    for revision, move in enumerate(elsewhere):
        command = {"action": "move", "move": move, "revision": revision, "key": "other", "start": start}
        assert table.page.request.post(f"/api/games/{view['id']}/commands", data=command).ok

    table = Table(table.page, WOOD)
    expect(table.notices).to_contain_text("have been dropped")
    assert table.piles() == piles_after("wood", 78, "off", elsewhere)
    assert stored(table.page) == []


def test_two_tabs_that_send_the_same_moves_make_them_once(open_page):
    first = sit_down(open_page, WOOD, lent=False)
    first.page.route(COMMANDS, lose_request)
    for move in LINE:
        first.make(move)
    second = Table(first.page.context.new_page(), WOOD)
    first.page.unroute_all()
    first.page.evaluate("dispatchEvent(new Event('online'))")
    assert first.settle() == second.piles() == piles_after("wood", 78, "off", LINE)
    assert stored(first.page) == []


def test_damaged_entries_are_thrown_away_and_full_storage_is_owned_up_to(open_page):
    table = sit_down(open_page, WOOD)
    table.page.evaluate(
        """['{', 'null', '{"letter": {}, "rest": 1}'].forEach((text, n) =>
            localStorage.setItem(`woodwave.unsent.${n}`, text))"""
    )
    table.reload()
    assert stored(table.page) == []

    table.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full'); }; }")
    table.page.route(COMMANDS, lose_request)
    table.make("s")
    expect(table.notices).to_contain_text("Keep this page open")
    table.page.unroute_all()
    assert table.settle() == piles_after("wood", 78, "off", ["s"])

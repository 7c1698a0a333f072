"""The table never waits for the server, and the server gets every command once."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.driver import Table, sit_down
from tests.browser.support.network import BATCHES, Delay, Outage, lose_reply, lose_request
from tests.browser.support.positions import piles_after

WOOD = "/wood/78?auto=off"
LINE = ["s", "w-t6", "s"]


def on_server(table):
    """The moves and the revision that the server has for the game on the table."""
    table.saved()
    game_id = re.search("id=([^&]+)", table.page.locator(".feedback").get_attribute("href"))[1]
    view = table.page.request.get(f"/api/games/{game_id}").json()
    return view["moves"], view["revision"]


def leave_unsent(table, fault=lose_request):
    """Make moves of which the page hears nothing back, and leave it."""
    outage = Outage(table.page.context, BATCHES, fault)
    table.play(*LINE)
    expect(table.root).to_have_attribute("data-unsent", "3")
    table.page.goto("/robots.txt")
    outage.end()


def test_every_command_and_refusal_shows_before_the_server_has_answered_any(open_page):
    table = sit_down(open_page, WOOD)
    delay = Delay(table.page, BATCHES)
    for made, move in enumerate(LINE, start=1):
        table.make(move)
        assert table.piles() == piles_after("wood", 78, "off", LINE[:made])
    table.make("r1-t1")
    expect(table.notices).to_contain_text("A reserve card can only go to a foundation.")
    table.button("Undo").click()
    assert table.piles() == piles_after("wood", 78, "off", LINE[:2])
    assert table.root.get_attribute("data-unsent") == "4"
    delay.release()
    assert on_server(table) == (2, 4)


def fail_in_a_proxy(route):
    route.fulfill(status=502, body="Bad Gateway")


def answer_with_a_login_page(route):
    route.fulfill(status=200, body="<h1>Welcome to the hotel</h1>")


@pytest.mark.parametrize("fault", [lose_request, lose_reply, fail_in_a_proxy, answer_with_a_login_page])
def test_a_lost_message_is_sent_again_and_counts_once(open_page, fault):
    table = sit_down(open_page, WOOD)
    Outage(table.page, BATCHES, fault, times=2)
    table.play(*LINE)
    assert on_server(table) == (3, 3)
    expect(table.notices).to_have_text("")


@pytest.mark.parametrize("fault", [lose_request, lose_reply])
def test_moves_outlast_their_page_and_count_once(open_page, fault):
    table = sit_down(open_page, WOOD, lent=False)
    leave_unsent(table, fault)
    table = Table(table.page, WOOD)
    assert table.piles() == piles_after("wood", 78, "off", LINE)
    assert on_server(table) == (3, 3)


@pytest.mark.parametrize("path", ["/freecell/1", "/history"])
def test_any_page_sends_them(open_page, path):
    table = sit_down(open_page, WOOD, lent=False)
    leave_unsent(table)
    with table.page.expect_response(BATCHES):
        table.page.goto(path)
    assert "3 moves in" in table.page.request.get("/history").text()


def test_two_tabs_that_part_ways_end_as_one_game_with_both_lines(open_page):
    first = sit_down(open_page, "/wave-motion/1", lent=False)
    context = first.page.context
    first.play("r1-t1")
    first.saved()
    second = Table(context.new_page(), "/wave-motion")
    outage = Outage(context)
    first.play("r3-t3")
    second.play("r2-t2", "r4-t4")
    expect(first.root).to_have_attribute("data-unsent", "3")
    outage.end()
    assert on_server(first)[0] == 3
    first.set_hidden(False)
    expect(first.figure("moves")).to_have_text("3")
    assert first.settle() == second.piles()
    replay = first.page.locator(".to-replay").get_attribute("href")
    assert "From move 2" in first.page.request.get(replay).text()


def test_a_table_that_another_device_has_overtaken_says_so(open_page):
    table = sit_down(open_page, "/wave-motion/1")
    table.play("r1-t1")
    table.saved()
    game_id = table.page.locator(".to-replay").get_attribute("href").rpartition("/")[2]
    for revision, move in enumerate(["r2-t2", "r4-t4"], start=1):
        command = {"action": "move", "move": move, "revision": revision, "key": "other"}
        assert table.page.request.post(f"/api/games/{game_id}/commands", data=command).ok
    table.play("r3-t3")
    expect(table.notices).to_contain_text("Your moves are kept in its replay")
    assert table.settle() == piles_after("wave-motion", 1, "off", ["r1-t1", "r2-t2", "r4-t4"])


def test_a_refused_batch_is_kept_and_explained_and_blocks_no_other_game(open_page):
    def spoil_wood(route):
        route.continue_(post_data=route.request.post_data.replace('"move":"s"', '"move":"r1-t1"'))

    table = sit_down(open_page, WOOD, lent=False)
    outage = Outage(table.page, BATCHES, spoil_wood)
    table.play("s")
    expect(table.notices).to_contain_text("A reserve card can only go to a foundation.")
    other = Table(table.page, "/wave-motion/1")
    other.play("r1-t1")
    expect(other.root).to_have_attribute("data-unsent", "1")
    expect(other.notices).to_contain_text("kept on this device")
    assert "Wave Motion</b>" in table.page.request.get("/history").text()

    outage.end()
    table = Table(table.page, WOOD)
    assert on_server(table) == (1, 1)


NO_STORAGE = """for (const name of ["indexedDB", "localStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
}"""
FULL_STORAGE = """IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
}"""


@pytest.mark.parametrize("script", [NO_STORAGE, FULL_STORAGE], ids=["off", "full"])
def test_without_storage_the_game_plays_and_says_what_cannot_be_kept(open_page, script):
    page = open_page(reduced_motion="reduce")
    page.add_init_script(script)
    table = Table(page, WOOD)
    outage = Outage(page)
    table.play(*LINE)
    expect(table.notices).to_contain_text("Keep this page open")
    outage.end()
    assert on_server(table) == (3, 3)
    expect(table.notices).to_have_text("")


@pytest.mark.parametrize("kinds", ["indexeddb,local_storage", "all"])
def test_storage_that_is_erased_in_the_middle_of_a_game_loses_nothing(open_page, site, kinds):
    table = sit_down(open_page, WOOD, lent=False)
    outage = Outage(table.page)
    table.play(*LINE[:2])
    erasing = {"origin": site.url, "storageTypes": kinds}
    table.page.context.new_cdp_session(table.page).send("Storage.clearDataForOrigin", erasing)
    table.play(LINE[2])
    outage.end()
    assert on_server(table) == (3, 3)


def test_a_batch_that_full_storage_will_not_delete_is_not_sent_without_end(open_page):
    table = sit_down(open_page, WOOD, lent=False)
    outage = Outage(table.page)
    table.play(*LINE)
    table.reload()
    table.page.evaluate(
        FULL_STORAGE.replace("prototype.put =", "prototype.put = IDBObjectStore.prototype.delete =")
        + "; null"
    )
    outage.end()
    assert on_server(table) == (3, 3)


def test_thinking_time_outlasts_a_reload_and_a_return_to_the_window(open_page):
    page = open_page(reduced_motion="reduce")
    page.clock.install()
    table = Table(page, WOOD)
    page.route(BATCHES, lose_request)
    table.play("s")
    page.clock.fast_forward("05:00")
    table.reload()
    expect(table.figure("clock")).to_have_text(re.compile("^5:"))
    page.clock.fast_forward("05:00")
    table.press("Time")
    page.evaluate("dispatchEvent(new Event('focus'))")
    table.reload()
    expect(table.figure("clock")).to_have_text(re.compile("^10:"))

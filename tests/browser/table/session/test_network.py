"""Slow and unreliable connections lose no move and double none."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.driver import sit_down
from tests.browser.support.network import COMMANDS, Delay, lose_reply, lose_request
from tests.browser.support.positions import piles_after


def test_moves_show_before_the_server_has_answered_any(open_page):
    line = ["s", "w-t6", "s", "s"]
    table = sit_down(open_page, "/wood/78?auto=off")
    delay = Delay(table.page, COMMANDS)
    for made, move in enumerate(line, start=1):
        table.make(move)
        assert table.piles() == piles_after("wood", 78, "off", line[:made])
        assert table.root.get_attribute("aria-busy") == "true"

    delay.release()
    table.settle()
    table.reload()
    assert table.piles() == piles_after("wood", 78, "off", line)


def test_a_queued_move_that_proves_illegal_goes_back_and_the_rest_are_kept(open_page):
    table = sit_down(open_page, "/wave-motion/1")
    delay = Delay(table.page, COMMANDS)
    table.make("r1-t1")
    table.make("r2-t1")
    table.tap("r3")
    delay.release()
    table.settle()
    assert table.piles() == piles_after("wave-motion", 1, "off", ["r1-t1", "r3-t2"])
    expect(table.notices).not_to_have_text("")


def test_a_move_does_not_wait_for_the_explanation_of_a_refusal(open_page):
    table = sit_down(open_page, "/wave-motion/1")
    Delay(table.page, "**/why")
    with table.page.expect_request("**/why"):
        table.play("r1-t1", "r2-t1", "r3-t2")
    assert table.piles() == piles_after("wave-motion", 1, "off", ["r1-t1", "r3-t2"])


def fail_in_a_proxy(route):
    route.fulfill(status=502, body="Bad Gateway")


@pytest.mark.parametrize("fault", [lose_request, lose_reply, fail_in_a_proxy])
def test_a_lost_message_is_sent_again_and_counts_once(open_page, fault):
    table = sit_down(open_page, "/wood/617?auto=off")
    keys = []

    def fail_the_first(route):
        keys.append(route.request.post_data_json["key"])
        if len(keys) == 1:
            fault(route)
        else:
            route.continue_()

    table.page.route(COMMANDS, fail_the_first)
    table.make("s")
    table.make("s")
    table.settle()
    lost, again, following = keys
    assert lost == again != following
    expect(table.figure("moves")).to_have_text("2")
    assert table.piles() == piles_after("wood", 617, "off", ["s", "s"])


def test_a_refusal_is_shown_and_not_sent_again(open_page):
    table = sit_down(open_page, "/wood/617?auto=off")
    refusal = {"error": "busy", "message": "Too much at once."}
    table.page.route(COMMANDS, lambda route: route.fulfill(status=429, json=refusal), times=1)
    table.play("s")
    expect(table.notices).to_contain_text("Too much at once.")
    assert table.piles() == piles_after("wood", 617, "off")


def test_moves_made_while_the_server_is_dead_arrive_when_it_is_back(open_page, own_site):
    table = sit_down(open_page, "/wood/617?auto=off", base_url=own_site.url)
    table.play("s")
    own_site.kill()
    table.make("s")
    table.make("s")
    expect(table.notices).to_contain_text("offline")

    own_site.start()
    table.settle()
    expect(table.notices).not_to_contain_text("offline")
    table.reload()
    assert table.piles() == piles_after("wood", 617, "off", ["s"] * 3)
    table.press("Restart")
    assert table.piles() == piles_after("wood", 617, "off")

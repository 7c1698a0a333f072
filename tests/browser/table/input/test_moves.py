"""Taps, drags and refusals."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.support.driver import sit_down
from tests.browser.support.flights import Flights
from tests.browser.support.positions import FREECELL, piles_after, shown

# Leaves Wave Motion 617 with nothing but pointless shuffles.
DEAD_END = ["r1-t1", "r1-t2", "r1-t3", "r1-t4", "r1-t5", "r1-t1", "r1-t6", "r2-t7", "r2-t8", "r2-t7"]


def test_accepting_piles_light_up_under_a_held_card(open_page):
    table = sit_down(open_page, "/wood/78?auto=off")
    table.play("s")
    table.carry("w", table.centre("r1"))
    lit = table.page.locator(".accepts")
    expect(lit).to_have_count(2)
    assert [pile.get_attribute("data-pile") for pile in lit.all()] == ["t2", "t6"]


def test_a_card_lands_on_the_accepting_pile_that_it_overlaps(open_page):
    table = sit_down(open_page, "/wood/78?auto=off")
    table.play("s")
    box = table.box("t6")
    just_outside = (box["x"] + box["width"] * 1.2, box["y"] + box["height"] / 2)
    table.carry("w", just_outside)
    table.hand.up(just_outside)
    table.settle()
    assert table.piles() == piles_after("wood", 78, "off", ["s", "w-t6"])


def test_a_refused_drop_flies_back_and_says_why(open_page):
    flights = Flights(open_page, "/wave-motion/1")
    table = flights.table
    before, seat = table.piles(), table.point_on("r1")
    with flights.watched() as flown:
        table.make("r1-r2")
    assert flown == {before["r1"][-1]}
    expect(table.notices).to_contain_text("reserve")
    assert (table.piles(), table.point_on("r1")) == (before, seat)
    expect(table.figure("moves")).to_have_text("0")


def test_a_tap_on_a_card_with_no_move_says_why(open_page):
    table = sit_down(open_page, "/wave-motion/1")
    table.tap("r1", count=2)
    expect(table.notices).to_contain_text("top card")


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_further_taps_reach_the_other_piles_with_one_undo_each(open_page, device):
    table = sit_down(open_page, "/wood/78?auto=off", device)
    line = ["s", "w-t2", "t2-t6"]
    for made, pile in enumerate(["s", "w", "t2"], start=1):
        table.tap(pile)
        table.settle()
        assert table.piles() == piles_after("wood", 78, "off", line[:made])
    table.press("Undo")
    assert table.piles() == piles_after("wood", 78, "off", line[:2])


def test_a_second_tap_reaches_a_pile_that_only_takes_the_card_from_where_it_began(open_page):
    table = sit_down(open_page, "/wood/5?auto=off")
    table.play("t2-t1", "s")
    for pile in ["w", "t8"]:
        table.tap(pile)
        table.settle()
    assert table.piles() == piles_after("wood", 5, "off", ["t2-t1", "s", "w-t2"])


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_ten_quick_taps_on_the_stock_turn_ten_cards(open_page, device):
    table = sit_down(open_page, "/wood/617?auto=off", device, animated=True)
    stock = table.centre("s")
    for _ in range(10):
        table.tap_at(stock)
    table.settle()
    assert table.piles() == piles_after("wood", 617, "off", ["s"] * 10)
    assert table.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]
    expect(table.page.locator("[data-slot=s]")).to_have_text("Stock 68")


@pytest.mark.parametrize(("interval", "moves"), [(0.15, "1"), (0.5, "2")])
def test_a_double_click_moves_one_card(open_page, interval, moves):
    table = sit_down(open_page, "/wave-motion/1")
    spot, first = table.point_on("r1"), time.time()
    for timestamp in (first, first + interval):
        table.tap_at(spot, timestamp=timestamp)
        table.settle()
    expect(table.figure("moves")).to_have_text(moves)


@pytest.mark.parametrize(("duration", "moves"), [(0.1, "1"), (0.5, "0")])
def test_a_hasty_click_that_slips_is_a_tap_and_a_slow_one_puts_the_card_back(open_page, duration, moves):
    table = sit_down(open_page, "/wave-motion/1")
    (x, y), start = table.point_on("r1"), time.time()
    table.hand.down((x, y), timestamp=start)
    table.hand.move((x + 14, y))
    table.hand.up((x + 14, y), timestamp=start + duration)
    table.settle()
    expect(table.figure("moves")).to_have_text(moves)


def test_a_button_takes_the_first_tap_after_a_flick(open_page):
    table = sit_down(open_page, "/wood/1254", "phone")
    (x, y), (goal, _), now = table.point_on("t1"), table.centre("t6"), time.time()
    table.hand.down((x, y), timestamp=now)
    for step in range(1, 7):
        table.hand.move((x + (goal - x) * step / 6, y), timestamp=now + step * 0.015)
    table.hand.up((goal, y), timestamp=now + 0.095)
    expect(table.figure("moves")).to_have_text("1")
    table.button("Undo").tap()
    expect(table.figure("moves")).to_have_text("0")


def test_a_card_taken_back_under_safe_building_stays_down(open_page):
    table = sit_down(open_page, "/wood/14?auto=safe")
    card = table.piles()["f3"][-1]
    table.play("f3-t2")
    assert table.piles()["t2"][-1] == card


def test_a_take_back_under_always_explains_and_offers_the_switch(open_page):
    table = sit_down(open_page, "/wood/14?auto=always")
    table.play("f3-t2")
    expect(table.notices).to_contain_text("no card can come down")
    table.press("Switch to safe")
    expect(table.button("Safe")).to_have_attribute("aria-pressed", "true")
    assert table.page.url.endswith("/wood/14")
    assert table.piles() == piles_after("wood", 14, "safe")


def test_a_stuck_game_says_so_until_a_move_is_taken_back(open_page):
    table = sit_down(open_page, "/wave-motion/617")
    table.skip_ahead(DEAD_END[:-1])
    expect(table.root).to_have_attribute("data-state", "playing")
    table.play(DEAD_END[-1])
    expect(table.root).to_have_attribute("data-state", "stuck")
    expect(table.notices).to_contain_text("No useful moves")
    table.press("Undo")
    expect(table.notices).not_to_contain_text("No useful moves")


def test_a_right_click_sends_a_card_home_or_does_nothing_and_opens_no_menu(sit_at):
    table = sit_at(FREECELL)
    table.page.evaluate(
        "menus = []; addEventListener('contextmenu', (event) => menus.push(!event.defaultPrevented))"
    )
    for pile in ("t2", "f2", "t3"):
        table.page.mouse.click(*table.point_on(pile), button="right")
    assert table.settle() == shown(FREECELL.play("t3-f1"))
    assert table.page.evaluate("menus") == [False] * 3

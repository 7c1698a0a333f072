"""Undo, Redo and Restart."""

from playwright.sync_api import expect

from tests.browser.support.driver import sit_down
from tests.browser.support.flights import Flights
from tests.browser.support.positions import piles_after

# The first card of this deal's stock sends five cards up.
CASCADE = 239

SEATS = "() => [...document.querySelectorAll('.card')].map((card) => card.getBoundingClientRect().toJSON())"


def cards_built(table):
    return table.page.locator("[data-pile^=f] .card").count()


def test_one_undo_takes_back_a_move_and_all_that_it_sent_up(open_page):
    table = sit_down(open_page, f"/wood/{CASCADE}")
    built = cards_built(table)
    table.play("s")
    assert table.piles() == piles_after("wood", CASCADE, "always", ["s"])
    assert cards_built(table) == built + 5
    table.press("Undo")
    assert table.piles() == piles_after("wood", CASCADE, "always")


def test_undo_while_cards_fly_leaves_every_card_in_its_place(open_page):
    flights = Flights(open_page, f"/wood/{CASCADE}")
    table = flights.table
    seats = table.page.evaluate(SEATS)
    assert len(seats) == 104
    with flights.watched():
        table.make("s")
        expect(table.figure("moves")).to_have_text("1")
        table.page.clock.run_for(400)
        assert table.page.locator(".flying").count() > 0
        table.page.keyboard.press("Control+z")
        expect(table.figure("moves")).to_have_text("0")
    assert table.piles() == piles_after("wood", CASCADE, "always")
    assert table.page.evaluate(SEATS) == seats


def test_holding_undo_repeats(open_page):
    table = sit_down(open_page, "/wood/617", animated=True)
    seats = table.page.evaluate(SEATS)
    table.skip_ahead(["s"] * 5)
    table.button("Undo").hover()
    table.page.mouse.down()
    expect(table.figure("moves")).to_have_text("0")
    table.page.mouse.up()
    table.settle()
    assert table.piles() == piles_after("wood", 617, "always")
    assert table.page.evaluate(SEATS) == seats


def test_redo_walks_forward_after_a_restart(open_page):
    line = ["r1-t1", "r2-t2", "r3-t3"]
    table = sit_down(open_page, "/wave-motion/1")
    table.play(*line)
    table.press("Restart")
    assert table.piles() == piles_after("wave-motion", 1, "off")

    table.press("Redo")
    table.page.keyboard.press("Control+y")
    table.page.keyboard.press("Control+Shift+z")
    table.settle()
    assert table.piles() == piles_after("wave-motion", 1, "off", line)
    expect(table.button("Redo")).to_be_disabled()

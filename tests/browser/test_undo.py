"""Undo, Redo and Restart."""

from playwright.sync_api import expect

from tests.browser.driver import sit_down
from tests.browser.positions import piles_after

# The first card of this deal's stock sends five cards up.
CASCADE = 239

SEATS = "() => [...document.querySelectorAll('.card')].map((card) => card.getBoundingClientRect())"


def test_one_undo_takes_back_a_move_and_all_that_it_sent_up(open_page):
    table = sit_down(open_page, f"/wood/{CASCADE}")
    table.play("s")
    assert table.piles() == piles_after("wood", CASCADE, "always", ["s"])
    table.press("Undo")
    assert table.piles() == piles_after("wood", CASCADE, "always")


def test_undo_while_cards_fly_leaves_every_card_in_its_place(open_page):
    table = sit_down(open_page, f"/wood/{CASCADE}", animated=True)
    seats = table.page.evaluate(SEATS)
    with table.page.expect_response("**/commands"):
        table.make("s")
    table.page.keyboard.press("Control+z")
    table.settle()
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

"""Everything fits and can be read, on every screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.driver import Table, sit_down
from tests.browser.support.fit import OFF_SCREEN, SURVEY
from tests.browser.support.long_columns import LONG_COLUMNS

SCREENS = [(1440, 900), (1024, 700), (768, 1024), (360, 640), (844, 390), (640, 360)]

# The least that shows of any card in a column, in card widths. A spread column may have several lanes.
LEAST_SHOWN = """(pile) => {
    const boxes = [...pile.children].map((card) => card.getBoundingClientRect());
    const shown = (box, cover) => (cover.x === box.x ? cover.y - box.y : cover.x - box.x) / box.width;
    return Math.min(...boxes.slice(1).map((cover, i) => shown(boxes[i], cover)));
}"""


def assert_fits_every_screen(table):
    buttons = ["New game", "Restart", "Undo", "Redo", "Hint", "Coach"]
    for width, height in SCREENS:
        table.page.set_viewport_size({"width": width, "height": height})
        assert table.page.evaluate(SURVEY) == {"faults": [], "scrolls": False, "buttons": buttons}, width
        assert table.box("t1")["width"] >= (34 if table.pile("t10").count() else 38), width


@pytest.mark.parametrize("game", LONG_COLUMNS)
def test_the_table_fits_every_screen_with_its_longest_column_and_at_the_deal(sit_at, game):
    table = sit_at(LONG_COLUMNS[game])
    assert_fits_every_screen(table)
    assert_fits_every_screen(Table(table.page, f"/{game}/8589934591"))


def assert_lifts(table, column, count):
    aside = table.centre("t7")
    table.carry(column, aside, count)
    assert table.page.locator(".held").count() == count
    table.hand.cancel()
    expect(table.page.locator(".held")).to_have_count(0)


def test_a_thirteen_card_column_can_be_read_and_picked_on_a_phone_held_sideways(sit_at):
    table = sit_at(LONG_COLUMNS["wave-motion"], "sideways")
    assert table.page.evaluate(OFF_SCREEN) == []
    assert table.pile("t1").evaluate(LEAST_SHOWN) >= 0.4
    for count in range(1, 14):
        assert_lifts(table, "t1", count)


def test_a_column_of_25_cards_can_be_read_and_picked_on_a_phone_held_sideways(sit_at):
    table = sit_at(LONG_COLUMNS["scorpion"], "sideways")
    assert len(table.piles()["t1"]) == 25
    for count in range(1, 26):
        table.tap("t1", count=12)
        assert table.pile("t1").evaluate(LEAST_SHOWN) >= 0.36
        assert table.page.evaluate(OFF_SCREEN) == []
        assert_lifts(table, "t1", count)


def test_touching_a_tight_column_spreads_it(sit_at):
    table = sit_at(LONG_COLUMNS["freecell"])
    before = table.piles()
    assert table.pile("t1").evaluate(LEAST_SHOWN) < 0.2
    table.tap("t1", count=6)
    assert table.settle() == before
    assert table.pile("t1").evaluate(LEAST_SHOWN) >= 0.24
    assert table.page.evaluate(OFF_SCREEN) == []


def test_an_empty_foundation_always_shows_the_base_rank(open_page):
    table = sit_down(open_page, "/wood/14?auto=off")
    base = table.page.locator("[data-slot=f1] .base")
    expect(table.figure("base")).to_have_text("9")
    table.play("f1-t3", "s")
    expect(base).to_have_text("9")
    table.press("Undo")
    expect(base).to_have_text("9")
    table.reload()
    expect(base).to_have_text("9")
    table.press("Restart")
    table.press("Redo")
    expect(base).to_have_text("9")


def test_a_foundation_shows_its_next_card(open_page):
    table = sit_down(open_page, "/wood/14?auto=off")
    suits = "clubs or spades" if table.piles()["f1"][0] in {"9D", "9H"} else "diamonds or hearts"
    expect(table.page.locator("[data-slot=f1]").get_by_role("img")).to_have_accessible_name(
        f"next: 10 of {suits}"
    )


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_every_card_is_painted_from_the_deck(open_page, device):
    table = sit_down(open_page, "/wave-motion/1", device, painted=True)
    painted = "[...document.querySelectorAll('[data-card] use')].filter((use) => use.getBBox().width)"
    table.page.wait_for_function(f"() => {painted}.length >= 52")

"""Everything fits and can be read, on every screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import sit_down
from tests.browser.positions import position_after
from tests.winning_lines import WINNING_LINES

SCREENS = [(1440, 900), (1024, 700), (768, 1024), (360, 640), (844, 390), (640, 360)]

OFF_SCREEN = """() => [...document.querySelectorAll(".card, .slot, .caption, button, h1")]
    .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    })
    .map((element) => element.outerHTML)"""

SCROLLS = """() => document.documentElement.scrollWidth > innerWidth
    || document.documentElement.scrollHeight > innerHeight"""

# The least that shows of any card in a column, in card widths.
LEAST_SHOWN = """(pile) => {
    const boxes = [...pile.children].map((card) => card.getBoundingClientRect());
    return Math.min(...boxes.slice(1).map((box, i) => (box.y - boxes[i].y) / box.width));
}"""


def with_a_whole_suit(open_page, device):
    """A table of Wave Motion, one move from the win, and its column of thirteen cards."""
    deal, mode, line = WINNING_LINES["wave-motion"]
    line = line[:-1]
    while True:
        position = position_after("wave-motion", deal, mode, line)
        if column := next((pile for pile in position.game.columns if len(position[pile]) == 13), None):
            break
        joins = (
            m for m in position.legal_moves() if position[m.target] and m.source in position.game.columns
        )
        line = [*line, str(next(joins))]
    table = sit_down(open_page, f"/wave-motion/{deal}", device)
    table.skip_ahead(line)
    return table, str(column)


@pytest.mark.parametrize("game", WINNING_LINES)
def test_the_table_fits_every_screen(open_page, game):
    table = sit_down(open_page, f"/{game}/8589934591")
    for width, height in SCREENS:
        table.page.set_viewport_size({"width": width, "height": height})
        table.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert table.page.evaluate(OFF_SCREEN) == [], (width, height)
        assert not table.page.evaluate(SCROLLS)
        assert table.box("t1")["width"] >= 38
        for name in ["New game", "Restart", "Undo", "Redo", "Hint", "Solver"]:
            expect(table.button(name)).to_be_visible()


def test_a_thirteen_card_column_can_be_read_and_picked_on_a_phone_held_sideways(open_page):
    table, column = with_a_whole_suit(open_page, "sideways")
    assert table.page.evaluate(OFF_SCREEN) == []
    assert table.pile(column).evaluate(LEAST_SHOWN) >= 0.4
    for count in range(1, 14):
        aside = table.centre("r1")
        table.carry(column, aside, count)
        expect(table.page.locator(".held")).to_have_count(count)
        table.hand.up(aside)
        table.settle()


def test_touching_a_tight_column_spreads_it(open_page):
    table, column = with_a_whole_suit(open_page, "desktop")
    before = table.piles()
    assert table.pile(column).evaluate(LEAST_SHOWN) < 0.25
    table.tap(column, count=6)
    table.settle()
    assert table.pile(column).evaluate(LEAST_SHOWN) >= 0.29
    assert table.page.evaluate(OFF_SCREEN) == []
    assert table.piles() == before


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

"""What one game's table does that the others' do not."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.driver import sit_down
from tests.browser.support.flights import Flights
from tests.browser.support.network import BATCHES, Delay
from tests.browser.support.positions import after_turn, arranged, piles_after, position_after, shown
from woodwave.play.taps import moves_for_tapping

CANFIELD_BASE_9 = 4
# A pass through Canfield's 34 cards.
PASS = ["s"] * 12

DEAD_ENDS = {"canfield": 3, "scorpion": 1, "freecell": 1, "flow": 1, "blondes-and-brunettes": 3}

LEFT_EDGES = "(pile) => [...pile.children].map((card) => card.getBoundingClientRect().x)"


def test_canfield_fans_three_cards_of_the_waste_and_hides_its_reserve(open_page):
    table = sit_down(open_page, f"/canfield/{CANFIELD_BASE_9}")
    assert [card is None for card in table.piles()["r1"]] == [True] * 12 + [False]
    table.play("s", "s")
    *beneath, third, second, top = table.pile("w").evaluate(LEFT_EDGES)
    assert set(beneath) == {third}
    assert top - second >= 20 <= second - third
    table.tap("w", count=2)
    expect(table.notices).to_contain_text("Only the top card")


def test_canfield_shows_the_redeal_and_quick_taps_through_it_lose_nothing(open_page):
    table = sit_down(open_page, f"/canfield/{CANFIELD_BASE_9}?auto=off", "phone")
    stock, slot = table.centre("s"), table.page.locator("[data-slot=s]")
    table.play(*PASS[:8])
    expect(slot).not_to_contain_text("Redeal")
    delay = Delay(table.page, BATCHES)
    for made in range(9, 16):
        table.tap_at(stock)
        assert table.piles() == piles_after("canfield", CANFIELD_BASE_9, "off", ["s"] * made)
        assert ("Redeal" in slot.inner_text()) == (made == len(PASS))
    for _ in PASS:
        table.tap_at(stock)
    delay.release()
    assert table.settle() == piles_after("canfield", CANFIELD_BASE_9, "off", ["s"] * 27)


def test_canfield_always_shows_the_base_rank_on_its_empty_foundations(open_page):
    table = sit_down(open_page, f"/canfield/{CANFIELD_BASE_9}?auto=off")
    bases = table.page.locator("[data-slot^=f] .base")
    table.play("t2-t3", "s")
    for step in [lambda: table.press("Undo"), table.reload, lambda: table.press("Restart")]:
        step()
        expect(bases).to_have_text(["9"] * 3)


@pytest.mark.parametrize(
    ("game", "deal", "move", "from_stock"),
    [("canfield", CANFIELD_BASE_9, "t2-t3", False), ("blondes-and-brunettes", 3, "t1-t2", True)],
)
def test_a_card_flies_into_a_gap_and_undo_takes_it_back(open_page, game, deal, move, from_stock):
    flights = Flights(open_page, f"/{game}/{deal}?auto=off", "sideways")
    table = flights.table
    before, gap = table.piles(), move[:2]
    with flights.watched() as flown:
        table.make(move)
        expect(table.figure("moves")).to_have_text("1")
    after = table.piles()
    assert after == piles_after(game, deal, "off", [move])
    [moved], [filler] = before[gap], after[gap]
    assert flown == {moved, filler}
    assert table.point_on(gap) == pytest.approx(table.centre(gap), abs=1)

    with flights.watched() as flown:
        table.button("Undo").click()
        expect(table.figure("moves")).to_have_text("0")
    assert table.piles() == before
    assert flown == {moved, "face down" if from_stock else filler}


def test_scorpion_lifts_a_group_in_any_order_turns_cards_over_and_deals_its_stock(open_page):
    table = sit_down(open_page, "/scorpion/2", "phone")
    assert table.piles()["t3"][:3] == [None] * 3
    to = table.centre("t5")
    table.carry("t3", to, count=4)
    expect(table.page.locator(".held")).to_have_count(4)
    table.hand.up(to)
    turned = table.settle()
    assert turned == piles_after("scorpion", 2, "off", ["t3-t5x4"])
    assert turned["t3"][-1] is not None

    table.play("s")
    assert table.piles() == piles_after("scorpion", 2, "off", ["t3-t5x4", "s"])
    table.press("Restart")
    assert table.piles() == piles_after("scorpion", 2, "off")


def test_freecell_marks_its_empty_cells_and_says_how_many_cards_could_move(sit_at):
    position = arranged(
        "freecell",
        {"f1": "AC 2C 3C", "t1": "9H 8S 7H", "t2": "TS"},
        {"c1 c2 c3": 3, "t3 t4 t5 t6 t7 t8": 42},
    )
    table = sit_at(position)
    expect(table.page.locator("[data-slot^=c]")).to_have_text(["", "", "", "Free"])
    table.play("t1-t2x3")
    expect(table.notices).to_contain_text("Only 2 cards can move there at once, not 3")
    assert table.piles() == shown(position)


def dead_end(game, deal):
    """Where a player ends up who always makes the first move that leads somewhere new."""
    position = position_after(game, deal, "off")
    seen = {position}
    while True:
        onward = (after_turn(position, str(move), "off") for move in moves_for_tapping(position))
        if (following := next((each for each in onward if each not in seen), None)) is None:
            return position
        seen.add(position := following)


@pytest.mark.parametrize(("game", "deal"), DEAD_ENDS.items())
def test_a_stuck_game_says_so(sit_at, game, deal):
    table = sit_at(dead_end(game, deal), "phone")
    expect(table.root).to_have_attribute("data-state", "stuck")
    expect(table.notices).to_contain_text("No useful moves")

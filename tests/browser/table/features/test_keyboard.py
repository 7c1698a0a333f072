"""Play by keyboard alone, and by taps that select."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.driver import at_keys, sit_down
from tests.browser.support.endings import ending
from tests.browser.support.network import BATCHES, Delay
from tests.browser.support.positions import FREECELL, piles_after
from tests.support.winning_lines import WINNING_LINES


@pytest.mark.parametrize("game", WINNING_LINES)
def test_a_game_is_won_by_keyboard_alone(sit_at, game):
    deal, mode, whole = WINNING_LINES[game]
    position, line = ending(game)
    table, keys = at_keys(sit_at(position, "phone", mode))
    for move in line:
        keys.make(move, None if move == "s" else table.settle())
    assert table.settle() == piles_after(game, deal, mode, whole)
    expect(table.root).to_have_attribute("data-state", "won")
    expect(table.page.locator(".win :focus")).to_have_count(1)

    table.page.keyboard.press("Control+z")
    expect(table.page.locator(".cursor")).to_be_focused()


@pytest.mark.parametrize("device", ["desktop", "phone", "sideways"])
def test_arrows_reach_every_pile(open_page, device):
    table, keys = at_keys(sit_down(open_page, "/wood/1", device))
    reached = set()
    for _ in table.piles():
        keys.press("ArrowRight")
        reached.add(keys.reading().split(",")[0])
    assert len(reached) == len(table.piles()) == 19


def test_the_ring_follows_the_arrows_and_outlasts_moves_undo_and_a_new_deal(sit_at):
    table, keys = at_keys(sit_at(FREECELL))
    cursor = table.page.locator(".cursor")
    expect(table.page.get_by_text("Custom", exact=True)).to_be_visible()
    keys.press("2", "ArrowLeft", "ArrowUp")
    assert cursor.bounding_box()["y"] == pytest.approx(
        table.page.locator("[data-card='9H']").bounding_box()["y"], abs=1
    )
    keys.press(" ")
    expect(table.page.locator(".picked")).to_have_count(2)
    expect(table.page.locator(".accepts")).to_have_count(2)
    keys.press("Escape")
    expect(table.page.locator(".picked, .accepts")).to_have_count(0)

    keys.press("m")
    assert table.settle()["t2"] == ["TS", "9H", "8S"]
    keys.press("u")
    assert table.settle()["t2"] == ["TS"]
    keys.press("y")
    assert table.settle()["t1"] == ["KD"]
    table.button("New game").evaluate("(button) => button.click()")
    table.settle()
    expect(cursor).to_be_focused()
    expect(cursor).to_have_css("outline-style", "solid")


def test_keys_typed_ahead_of_the_server_are_not_lost(open_page):
    deal, mode, line = WINNING_LINES["wave-motion"]
    table, keys = at_keys(sit_down(open_page, f"/wave-motion/{deal}"))
    delay = Delay(table.page, BATCHES)
    for move in line[:6]:
        keys.make(move)
    delay.release()
    expect(table.figure("moves")).to_have_text("6")
    assert table.settle() == piles_after("wave-motion", deal, mode, line[:6])


def test_letters_work_only_at_the_table_and_the_help_sheet_gives_the_focus_back(open_page):
    table = sit_down(open_page, "/wood/1")
    before = table.piles()
    table.button("Restart").focus()
    table.page.keyboard.press("d")
    assert table.settle() == before

    at_keys(table)
    table.page.keyboard.press("?")
    expect(table.page.get_by_role("dialog", name="Keyboard")).to_contain_text("Draw from the stock")
    table.page.keyboard.press("Escape")
    expect(table.page.locator(".cursor")).to_be_focused()


def test_a_button_that_is_disabled_under_the_focus_hands_it_to_the_table(sit_at):
    table = sit_at(FREECELL)
    table.play("t3-f1")
    table.button("Undo").press("Enter")
    expect(table.page.locator(".cursor")).to_be_focused()


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_a_tap_can_select_a_card_and_a_second_tap_its_place(sit_at, device):
    table = sit_at(FREECELL, device)
    choice = {"sent_at": 0, "batches": [], "preferences": {"tap": "select"}}
    assert table.page.request.post("/api/batches", data=choice).ok
    table.reload()
    table.tap("t3")
    expect(table.page.locator(".picked")).to_have_count(1)
    table.tap("t3")
    expect(table.page.locator(".picked")).to_have_count(0)
    table.tap("t1", count=2)
    table.tap("t8")
    assert table.settle()["t8"] == ["9H", "8S"]

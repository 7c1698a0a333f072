"""Games won by hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import violations
from tests.browser.support.driver import Table, sit_down, split
from tests.browser.support.endings import ending
from tests.browser.support.fit import OFF_SCREEN
from tests.browser.support.positions import after_turn, piles_after, position_after, shown
from tests.support.winning_lines import WINNING_LINES
from woodwave.play.finish import finishing_moves
from woodwave.play.playthrough import Playthrough
from woodwave.play.taps import moves_for_tapping
from woodwave.rules.modes import Mode

DEVICES = {
    "wood": "desktop",
    "wave-motion": "phone",
    "flow": "sideways",
    "blondes-and-brunettes": "phone",
    "canfield": "phone",
    "scorpion": "sideways",
    "freecell": "desktop",
    "canfield-draw-1": "sideways",
    "seahaven-towers": "phone",
}


def is_first_choice(position, move):
    """Whether a tap on the card makes this move."""
    source, _, count = split(move)
    moves = [
        each for each in moves_for_tapping(position) if (str(each.source), each.count) == (source, count)
    ]
    return str(moves[0]) == move


@pytest.mark.parametrize(("game", "device"), [("wood", "phone"), ("wave-motion", "desktop")])
def test_a_whole_game_is_won_by_drags_and_taps(open_page, game, device):
    deal, mode, line = WINNING_LINES[game]
    table = sit_down(open_page, f"/{game}/{deal}?auto={mode}", device)
    win_by_hand(table, position_after(game, deal, mode), mode, line)


@pytest.mark.parametrize("game", DEVICES)
def test_every_kind_of_table_is_won_by_drags_and_taps_of_every_kind(sit_at, game):
    _, mode, _ = WINNING_LINES[game]
    position, line = ending(game)
    win_by_hand(sit_at(position, DEVICES[game], mode), position, mode, line)


def win_by_hand(table, position, mode, line):
    taps = 0

    for number, move in enumerate(line):
        # Every other move is a drag, so that no tap continues the one before it.
        wants_tap = number % 2 and move != "s" and split(move)[2] == 1
        if wants_tap and is_first_choice(position, move):
            table.tap(split(move)[0])
            taps += 1
        else:
            table.make(move)
        before, position = position, after_turn(position, move, mode)
        assert table.settle() == shown(position), (number, move)

    assert taps > 0
    expect(table.root).to_have_attribute("data-state", "won")
    expect(table.page.get_by_role("alert")).to_contain_text(f"{len(line)} moves")

    table.press("Undo")
    if finishing_moves(Playthrough.begin(before.game, str(before), Mode(mode)).now):
        table.press("Finish")
        expect(table.root).to_have_attribute("data-state", "won")


def test_a_win_is_celebrated_and_can_be_undone(open_page):
    deal, mode, line = WINNING_LINES["wave-motion"]
    table = sit_down(open_page, f"/wave-motion/{deal}", animated=True)
    table.skip_ahead(line[:-1])
    table.play(line[-1])
    expect(table.page.get_by_role("heading", name="You won")).to_be_visible()
    expect(table.figure("clock")).not_to_have_text("0:00")

    table.press("Undo")
    expect(table.page.get_by_role("heading", name="You won")).to_be_hidden()
    assert table.piles() == piles_after("wave-motion", deal, mode, line[:-1])


def test_closing_the_tab_during_the_celebration_keeps_the_win(open_page):
    deal, _, line = WINNING_LINES["wave-motion"]
    table = sit_down(open_page, f"/wave-motion/{deal}", animated=True)
    table.skip_ahead(line[:-1])
    table.make(line[-1])
    expect(table.root).to_have_attribute("data-state", "won")
    context = table.page.context
    table.page.close()

    later = Table(context.new_page(), "/wood")
    later.saved()
    assert [game["outcome"] for game in later.page.request.get("/export").json()["games"]] == ["won"]


def test_a_win_is_compared_and_passed_on_as_a_result_to_beat(open_page):
    deal, mode, line = WINNING_LINES["wood"]
    table = sit_down(open_page, f"/wood/{deal}?auto={mode}", "phone", lent=False)
    page = table.page
    table.skip_ahead(line[:-1])
    table.play(line[-1])
    place = table.button("Share").bounding_box()
    expect(page.locator("[data-line=own]")).to_contain_text("Your first win in this game!")
    expect(page.locator("[data-line=coach]")).to_contain_text(re.compile(r"won in \d+ moves|did not win"))
    expect(page.locator("[data-line=shortest]")).to_contain_text(re.compile(r"\d+ moves"))
    assert table.button("Share").bounding_box() == place
    assert violations(page) == []
    table.saved()
    assert [win["helped"] for win in page.request.get("/api/best-wins").json()["wood"]] == [False]
    table.press("Share")
    link = page.get_by_role("textbox", name="Link with your result to beat").input_value()

    friend = sit_down(open_page, link, "phone", lent=False)
    expect(friend.notices).to_contain_text(f"To beat: {len(line)} moves in 0:")
    friend.skip_ahead(line[:-1])
    friend.page.goto("/wood")
    friend.settle()
    expect(friend.notices).to_contain_text("To beat")
    friend.page.context.set_offline(True)
    friend.play(line[-1])
    expect(friend.page.locator("[data-line=challenge]")).to_contain_text("Level on moves")
    expect(friend.page.locator("[data-line=own]")).to_contain_text("Your first win")
    assert friend.page.evaluate(OFF_SCREEN) == []

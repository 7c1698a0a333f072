"""Every shape of table on the smallest phone, held each way."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.adviser import answer_with
from tests.browser.support.driver import Table
from tests.browser.support.fit import CLASHING_CAPTIONS, SURVEY, UNDER_NOTICES
from tests.browser.support.long_columns import LONG_COLUMNS
from tests.browser.support.positions import position_after
from tests.support.winning_lines import WINNING_LINES

SCREENS = [(568, 320), (320, 568)]
FRAME_SCROLLS = "(table) => table.scrollHeight > table.clientHeight || table.scrollWidth > table.clientWidth"
# The usual hint, and the largest: a guess has two sentences and two buttons.
HINTS = [("winnable", False), ("unknown", True)]
WORDS = "move the queen of diamonds from column 3 to column 7"
REASON = "Uncovers the 8 of hearts in column 3, which can then go on the 9 of clubs."


def faults_of(table, position):
    page = table.page
    move = str(position.legal_moves()[0])
    faults = []
    for verdict, guess in HINTS:
        answer = {"verdict": verdict, "hint": {"move": move, "text": WORDS, "guess": guess}}
        answer["reason"] = "Begins the shortest way to any progress." if guess else REASON
        answer_with(table, **answer)
        page.locator("[data-question=hint]").dispatch_event("click")
        expect(table.notices).to_contain_text("A guess" if guess else "Move the queen")
        # The notice is up already, so it also has to follow the phone as that turns.
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("() => new Promise(requestAnimationFrame)")
            survey = page.evaluate(SURVEY)
            found = survey["faults"] + page.evaluate(CLASHING_CAPTIONS) + page.evaluate(UNDER_NOTICES)
            if survey["scrolls"] or table.root.evaluate(FRAME_SCROLLS):
                found.append("scrolls")
            faults += [(width, verdict, fault) for fault in found]
    return faults


@pytest.mark.parametrize("game", LONG_COLUMNS)
def test_controls_captions_and_hints_all_find_room(sit_at, game):
    deal, mode, line = WINNING_LINES[game]
    midway = position_after(game, deal, mode, line[: len(line) // 2])
    table = sit_at(midway, "phone")
    faults = {"midway": faults_of(table, midway)}
    table = sit_at(LONG_COLUMNS[game], "phone")
    faults["long"] = faults_of(table, LONG_COLUMNS[game])
    longest_number = Table(table.page, f"/{game}/8589934591?auto=off")
    faults["dealt"] = faults_of(longest_number, position_after(game, 8589934591, "off"))
    assert not any(faults.values()), str(faults)


@pytest.mark.parametrize(("game", "turns"), [("klondike-draw-3", 2), ("spider", 4), ("forty-thieves", 12)])
def test_they_find_room_once_the_stock_has_been_used(sit_at, game, turns):
    position = position_after(game, 617, "off", ["s"] * turns)
    assert faults_of(sit_at(position, "phone"), position) == []


def test_cards_shrink_for_a_hint_that_has_no_room_and_grow_back_after_it(sit_at):
    deal, mode, line = WINNING_LINES["canfield"]
    crowded = position_after("canfield", deal, mode, line[: len(line) // 2])
    table = sit_at(crowded, "phone")
    faults_of(table, crowded)
    shrunk = table.box("s")["width"]
    table.press("Play it")
    assert table.box("s")["width"] > shrunk

import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import woodwave

WOOD = woodwave.deal("wood", 617)
WAVE = woodwave.deal("wave-motion", 1)


def test_a_layout_lists_every_pile_in_order():
    labels = [line.split(":")[0] for line in str(WOOD).splitlines()]
    assert " ".join(labels) == "game base f1 f2 f3 f4 f5 f6 f7 f8 r1 t1 t2 t3 t4 t5 t6 t7 t8 w s"
    assert "\nt8: 9H\nw:\ns: 4D " in str(WOOD)
    assert "base" not in str(WAVE)


def with_symbols(text):
    return re.sub(r"(?<=[0-9ATJQK])[CDHS]\b", lambda suit: "♣♦♥♠"["CDHS".index(suit[0])] + "\ufe0f", text)


HABITS = {
    "lower case": str.lower,
    "upper case": str.upper,
    "tens": lambda text: re.sub(r"\bT([CDHS])", r"10\1", text),
    "suit symbols": with_symbols,
    "commas": lambda text: text.replace(" ", ", "),
    "spreadsheet": lambda text: text.replace(":", "").replace(" ", "\t"),
    "quoted cells": lambda text: "\n".join(f'"{line}";;' for line in text.splitlines()),
    "CRLF and a byte-order mark": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "blank lines and comments": lambda text: "# mine\n" + text.replace("\n", "  # a note\n\n"),
    "a title": lambda text: "Game 12 of Tuesday\nSaved: at noon\n=====\n" + text,
    "any order": lambda text: "\n".join(reversed(text.splitlines())),
    "no empty piles": lambda text: re.sub(r"(?m)^\w+:$", "", text),
    "hard spaces": lambda text: text.replace(" ", "\u00a0"),
    "no base": lambda text: re.sub(r"base: .\n", "", text),
}


@pytest.mark.parametrize("position", [WOOD, WAVE], ids=lambda position: position.game.slug)
@pytest.mark.parametrize("habit", HABITS)
def test_a_layout_is_read_as_people_type_it(position, habit):
    assert woodwave.parse(HABITS[habit](str(position))) == position


@pytest.mark.parametrize("habit", HABITS)
def test_each_habit_changes_the_text(habit):
    assert HABITS[habit](str(WOOD)) != str(WOOD)


def test_the_game_may_be_named_beside_the_text():
    assert woodwave.parse(str(WAVE).removeprefix("game: wave-motion"), game="Wave Motion") == WAVE


@pytest.mark.parametrize(
    ("position", "old", "new", "message"),
    [
        (WAVE, " 6S", "", "No line has 6S: 1 of the cards is missing."),
        (WAVE, "9C", "6S", "Line 3: 6S is here once too often: it is already on line 2."),
        (WAVE, "9C", "9X", "Line 3: '9X' is not a card."),
        (WAVE, "9C", "\x1b[2J", r"Line 3: '\x1b[2J' is not a card."),
        (WAVE, "r8:", "t9:", "Line 9: Wave Motion has no pile t9."),
        (WAVE, "r8:", "r7:", "Line 9: r7 was already given on line 8."),
        (WAVE, "r8:", "eighth", "Line 9: 'eighth 5H 3H 3C 7S 7D TC' does not start with a pile"),
        (WAVE, " 7D TC\nt1:", "\nt1: 7D TC", "Line 10: t1 is impossible: TC cannot lie on 7D"),
        (WAVE, "\nr2: 2D", " 2D\nr2:", "Line 2: r1 is impossible: 2D is one too many"),
        (WAVE, "wave-motion", "pyramid", "Line 1: There is no game 'pyramid'."),
        (WAVE, "game: wave-motion", "", "The layout names no game."),
        (WOOD, "base: 7", "base: 8", "Line 3: f1 is impossible: it must start with an 8, not 7D."),
        (WOOD, "base: 7", "base: 77", "Line 2: '77' is not a rank."),
        (WOOD, "\nr1: 2S", " 2S\nr1:", "Line 10: f8 is impossible: 2S cannot lie on 7C"),
    ],
)
def test_a_fault_is_named_with_its_line_and_card(position, old, new, message):
    with pytest.raises(woodwave.LayoutError, match=re.escape(message)):
        woodwave.parse(str(position).replace(old, new))


def test_a_layout_of_another_game_is_refused():
    with pytest.raises(woodwave.LayoutError, match="of wood, not of wave-motion"):
        woodwave.parse(str(WOOD), game="wave-motion")


@example(place=0, cut=0, junk="")
@given(
    place=st.integers(0, len(str(WOOD))),
    cut=st.integers(0, 12),
    junk=st.text(" \n\r\0:,#<>-10ATtsrf♠é\ufeff\x1b", max_size=8),
)
def test_damaged_text_is_a_whole_position_or_a_layout_error(place, cut, junk):
    text = str(WOOD)
    damaged = text[:place] + junk + text[place + cut :]
    try:
        position = woodwave.parse(damaged)
    except woodwave.LayoutError:
        assert damaged != text
    else:
        assert sum(map(len, position.piles)) == 104

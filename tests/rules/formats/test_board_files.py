"""Freecell Solver's board files."""

import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import woodwave
from tests.support.positions import arranged

DEAL_1 = """\
JD KD 2S 4C 3S 6D 6S
2D KC KS 5C 10D 8S 9C
9H 9S 9D 10S 4S 8D 2H
JC 5S QD QH 10H QS 6H
5D AD JS 4H 8H 6C
7H QC AS AC 2C 3D
7C KH AH 4D JH 8C
5H 3H 3C 7S 7D 10C
"""
ENDING = "Foundations: H-K C-J D-K S-10 \nFreecells:  -  KC\n: KS QC\n:\n: JS QS\n"

HABITS = {
    "as written": str,
    "with -t": lambda text: text.replace("10", "T"),
    "ones": lambda text: text.replace("A", "1"),
    "colons": lambda text: re.sub(r"(?m)^(?=.)", ": ", text),
    "empty headings": lambda text: "Foundations: H-0 C-0 D-0 S-0 \nFreecells:        \n" + text,
    "headings last": lambda text: text + "\nFC: - - - -\nFounds:",
    "overridden headings": lambda text: "FC: 6S\nFounds: H-5\nFC:\nFounds:\n" + text,
    "a title and double spacing": lambda text: "-=-=-=-\n\n" + text.replace("\n", "\r\n\r\n").lower(),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_dealt_board_is_the_deal_of_that_number(habit):
    assert woodwave.parse(HABITS[habit](DEAL_1), game="freecell") == woodwave.deal("freecell", 1)


@pytest.mark.parametrize(
    "text",
    [
        ENDING,
        ENDING.replace("Foundations", "Founds").replace("Freecells", "FC").replace("S-10", "S-T"),
        ENDING.replace(":\n", "\n"),
        ENDING.replace("H-K C-J D-K S-10", "KH JC KD 10S"),
    ],
)
def test_foundations_cells_and_empty_columns_are_read(text):
    homes = zip(("f1", "f2", "f3", "f4"), "HCDS", (13, 11, 13, 10), strict=True)
    piles = {pile: " ".join(rank + suit for rank in "A23456789TJQK"[:top]) for pile, suit, top in homes}
    assert woodwave.parse(text, "freecell") == arranged("freecell", c2="KC", t1="KS QC", t3="JS QS", **piles)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (DEAL_1.replace("JD", "JX"), "Line 1: 'JX' is not a card."),
        (DEAL_1.replace("9C", "6S"), "Line 2: 6S is here once too often: it is already on line 1."),
        (DEAL_1.replace(" 9C", ""), "No line has 9C"),
        (DEAL_1.replace(" 10C", "\n10C"), "Line 9: '10C' is one column too many"),
        (DEAL_1.replace("\n2D", " 2D\n"), "Line 1: t1 is impossible: 2D cannot lie on 6S"),
        (ENDING.replace("C-J", "C-X"), "Line 1: 'C-X' is not a foundation."),
        (ENDING.replace("C-J", "C-Q"), "Line 3: QC is here once too often: it is already on line 1."),
        (ENDING.replace(" - ", " - - - - "), "Line 2: FreeCell has no pile c5."),
        ("Dear diary", "There is no layout here"),
    ],
)
def test_a_fault_is_named_with_its_line_and_card(text, message):
    with pytest.raises(woodwave.LayoutError, match=re.escape(message)):
        woodwave.parse(text, "freecell")


@pytest.mark.parametrize("game", [None, "wave-motion"])
def test_only_freecell_reads_them(game):
    with pytest.raises(woodwave.LayoutError, match="There is no layout here"):
        woodwave.parse(DEAL_1, game)


@example(place=0, cut=0, junk="")
@given(place=st.integers(0, len(ENDING)), cut=st.integers(0, 12), junk=st.text(max_size=8))
def test_a_damaged_board_is_a_whole_position_or_a_layout_error(place, cut, junk):
    damaged = ENDING[:place] + junk + ENDING[place + cut :]
    try:
        position = woodwave.parse(damaged, "freecell")
    except woodwave.LayoutError:
        assert damaged != ENDING
    else:
        assert sum(map(len, position.piles)) == 52

import pytest

import woodwave
from woodwave import Card
from woodwave.rules.position import Position

QUEEN_UNDER_A_KING = """
game: freecell
f1: AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC
f2: AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD
f3: AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH
f4: AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS
t1: KC QS KS
"""


def test_a_move_is_followed_by_the_building_of_its_mode():
    position = woodwave.parse(QUEEN_UNDER_A_KING)
    assert position.play_and_build("t1-c1").won
    assert position.play_and_build(woodwave.parse_move("t1-c1"), "off") == position.play("t1-c1")


def test_building_makes_the_automatic_moves_that_are_due():
    position = woodwave.parse(QUEEN_UNDER_A_KING).play("t1-c1")
    assert position.build().won
    assert position.build("off") == position


def test_nothing_is_built_after_a_take_back():
    wood = woodwave.deal("wood", 617).game
    piles = {wood.foundations[0]: [Card(7, "D"), Card(8, "S")], wood.columns[0]: [Card(9, "D")]}
    position = Position.of(wood, piles, base=7)
    after = position.play_and_build("f1-t1")
    assert after == position.play("f1-t1") != after.build()


@pytest.mark.parametrize(
    ("move", "mode", "error"),
    [
        ("t2-t3", None, woodwave.IllegalMoveError),
        ("up", None, woodwave.IllegalMoveError),
        ("t1-c1", "sometimes", woodwave.UnknownModeError),
    ],
)
def test_a_bad_move_or_mode_is_refused(move, mode, error):
    with pytest.raises(error):
        woodwave.parse(QUEEN_UNDER_A_KING).play_and_build(move, mode)


@pytest.mark.parametrize("notation", ["", "t1", "t1-t2x1", 7, None])
def test_the_parser_refuses_what_is_not_a_move(notation):
    with pytest.raises(woodwave.IllegalMoveError, match=repr(str(notation))):
        woodwave.parse_move(notation)

import pytest

from tests.support.positions import arranged, codes
from woodwave import IllegalMoveError

FULL = {"t3": "KC", "t4": "2C", "t5": "KS", "t6": "2S", "t7": "KD"}
TABLE = arranged("wave-motion", r1="4D 3D", r2="5H", t1="TH 9H", t2="8H 7H 6H", **FULL)


def test_the_legal_moves_of_a_position():
    builds = [move for move in TABLE.legal_moves() if str(move.target) != "t8"]
    assert codes(builds) == "r2-t2 t2-t1x3"


def test_any_top_part_of_a_run_moves_to_an_empty_pile():
    after = TABLE.play("t2-t8x2")
    assert (codes(after["t2"]), codes(after["t8"])) == ("8H", "7H 6H")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("r1-t8x2", "Only the top card of a reserve pile can move."),
        ("r2-r3", "Nothing may be placed on a reserve pile."),
        ("r1-t1", "Only the 8 of hearts goes on the 9 of hearts."),
        ("t2-t8x4", "4 cards cannot move from build pile 2, which holds 3."),
        ("s", "Wave Motion has no stock."),
    ],
)
def test_a_refused_move_has_its_reason(move, reason):
    with pytest.raises(IllegalMoveError) as refusal:
        TABLE.play(move)
    assert str(refusal.value) == reason


def test_it_is_won_in_however_many_runs():
    assert TABLE.play("r2-t2").play("r1-t8").play("t2-t1x4").play("r1-t2").won

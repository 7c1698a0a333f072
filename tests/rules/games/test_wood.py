import pytest

from tests.support.positions import arranged, codes
from woodwave import IllegalMoveError

TABLE = arranged(
    "wood",
    "9",
    f1="9H TS",
    f2="9S",
    r1="2C KD",
    t1="AS",
    t2="JD",
    t3="2H AC",
    t4="TD",
    t5="9C",
    w="KH",
    s="5C 8D",
)


def test_the_legal_moves_of_a_position():
    assert codes(TABLE.legal_moves()) == (
        "f1-t2 f2-t4 t2-f1 t4-f2 t5-f3 t5-f4 t5-f5 t5-f6 t5-f7 t5-f8 t5-t4 w-t1 w-t3 w-t6 w-t7 w-t8 s"
    )


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("r1-t1", "A reserve card can only go to a foundation."),
        ("w-r1", "Nothing may be placed on the reserve."),
        ("t1-t6", "An empty column takes only the top card of the waste."),
        ("f1-t6", "An empty column takes only the top card of the waste."),
        ("t3-t1x2", "Cards move one at a time: only the top card of column 3 can move."),
        ("w-t2", "Only a black 10 goes on the jack of diamonds."),
        ("w-t5", "Nothing goes on the 9 of clubs: it is of the lowest rank."),
        ("w-f1", "Only a red jack goes on the 10 of spades."),
        ("w-f3", "An empty foundation takes a 9."),
        ("f2-f3", "A card cannot move from one foundation to another."),
        ("t1-t1", "A move must go to another pile."),
        ("t1-w", "Nothing may be placed on the waste."),
        ("s-w", "Cards cannot be played straight from the stock."),
        ("t6-t1", "There is no card on column 6."),
        ("t9-t1", "Wood has no pile t9."),
        ("w-t1x1", "'w-t1x1' is not a move. Write one like r3-t1, t1-t4x3 or s."),
    ],
)
def test_a_refused_move_has_its_reason(move, reason):
    with pytest.raises(IllegalMoveError) as refusal:
        TABLE.play(move)
    assert str(refusal.value) == reason


def test_the_rank_below_the_base_goes_on_nothing():
    assert (
        arranged("wood", "9", t1="9S", t2="8D", f1="9H", f2="9H", f3="9D").play("t1-f4").legal_moves() == []
    )


def test_the_stock_turns_one_card_in_one_pass():
    used = TABLE.play("s").play("s")
    assert codes(used["w"]) == "KH 8D 5C"
    with pytest.raises(IllegalMoveError, match="no redeal"):
        used.play("s")

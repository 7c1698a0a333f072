import copy
import pickle

import numpy as np
import pytest

import woodwave
from woodwave import Card, Move, Pile, Position, WoodwaveError

T1, T2, STOCK = Pile("t", 1), Pile("t", 2), Pile("s")
DEAL = woodwave.deal("freecell", 1)


@pytest.mark.parametrize("rank", [0, 14, -1, "Q", "10", 10.5, True, None, [1]])
def test_a_card_refuses_what_is_no_rank(rank):
    with pytest.raises(WoodwaveError, match=r"is not a rank.*1 \(ace\) to 13 \(king\)"):
        Card(rank, "H")


@pytest.mark.parametrize("suit", ["h", "X", "", "CD", "hearts", 2, None, ["H"]])
def test_a_card_refuses_what_is_no_suit(suit):
    with pytest.raises(WoodwaveError, match=r"is not a suit.*C, D, H or S"):
        Card(10, suit)


@pytest.mark.parametrize(
    "fields", [("x", 1), ("t1",), (None, 1), ("t",), ("t", -1), ("t", "1"), ("t", True), ("t", 100), ("w", 2)]
)
def test_a_pile_refuses_what_names_no_pile(fields):
    with pytest.raises(WoodwaveError, match=r"not a kind of pile|cannot have the number"):
        Pile(*fields)


@pytest.mark.parametrize(
    "fields",
    [("t1", "t2"), (T1, None), (T1, T2, 0), (T1, T2, -1), (T1, T2, "2"), (T1, T2, 1.5), (STOCK, T1, 0)],
)
def test_a_move_refuses_what_is_no_move(fields):
    with pytest.raises(WoodwaveError, match=r"parse_move|not a number of cards"):
        Move(*fields)


@pytest.mark.parametrize(
    "fields",
    [("freecell", 1, DEAL.piles), (DEAL.game, 14, DEAL.piles), (DEAL.game, 1, ()), (DEAL.game, "A", None)],
)
def test_a_position_refuses_parts_that_do_not_fit(fields):
    with pytest.raises(WoodwaveError, match=r"woodwave\.parse"):
        Position(*fields)


def test_changing_a_field_is_checked_too():
    with pytest.raises(WoodwaveError, match="is not a rank"):
        Card(13, "H")._replace(rank=14)
    with pytest.raises(WoodwaveError, match="cannot have the number"):
        T1._replace(number=0)


def test_values_that_are_built_by_hand_play_like_any_others():
    assert DEAL.play(Move(Pile("t", 6), Pile("c", 1))) == DEAL.play("t6-c1")
    assert Move(Pile("f", 1), T1).is_take_back
    assert Move(STOCK, STOCK, 0).uses_stock
    assert str(Card(np.int64(10), "H")) == "TH"
    assert str(Move(T1, Pile("t", np.int64(2)), np.int64(3))) == "t1-t2x3"


@pytest.mark.parametrize("value", [Card(10, "H"), T1, STOCK, Move(T1, T2, 2), DEAL])
def test_values_survive_copying_and_pickling(value):
    for again in (copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
        assert (again, type(again)) == (value, type(value))

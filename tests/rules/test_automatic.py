import pytest

import woodwave
from tests.support.positions import arranged, codes
from woodwave.rules.automatic import play_turn
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move

BASES = {"f1": "AH", "f2": "AD", "f3": "AH", "f4": "AD", "f5": "AS", "f6": "AC", "f7": "AS", "f8": "AC"}


def test_the_reserve_goes_first_then_the_waste_each_to_the_lowest_foundation():
    position = arranged("wood", **BASES, r1="3H 2S", w="2C", t1="2H")
    assert codes(position.automatic_moves("always")) == "r1-f1 r1-f1 w-f2 t1-f5"


def test_columns_go_lowest_then_red_then_shortest_then_leftmost():
    piles = BASES | {"f1": "AH 2S"}
    position = arranged("wood", **piles, t1="3H", t2="KD 2S", t3="2C", t4="2S", t5="KS 2D")
    assert [str(move.source) for move in position.automatic_moves("always")] == ["t5", "t3", "t4", "t2", "t1"]


def test_safe_waits_for_all_four_builders_in_two_decks():
    all_up = arranged("wood", **BASES, t1="2S")
    one_down = arranged("wood", **BASES | {"f4": ""}, t1="2S")
    assert codes(all_up.automatic_moves("safe")) == "t1-f1"
    assert one_down.automatic_moves("safe") == []
    assert codes(one_down.automatic_moves("always")) == "t1-f1"


def test_a_card_taken_back_stays_down_until_the_next_move():
    position = arranged("wood", **BASES, t1="2S", s="KD")
    down, automatic = play_turn(position, parse_move("f1-t1"), Mode.SAFE)
    assert (codes(down["t1"]), automatic) == ("2S AH", [])
    assert codes(play_turn(down, parse_move("s"), Mode.SAFE)[1]) == "t1-f1 t1-f1"


def test_a_mode_changes_nothing_without_foundations():
    assert woodwave.deal("wave-motion", 1).automatic_moves("always") == []


def test_an_unknown_mode_is_told_the_modes():
    with pytest.raises(woodwave.UnknownModeError, match="always, safe or off"):
        woodwave.deal("wave-motion", 1).automatic_moves("sometimes")

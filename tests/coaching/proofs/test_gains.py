from itertools import pairwise

import pytest

import woodwave
from tests.support.positions import arranged, random_walk
from woodwave.coaching.proofs.gains import may_circle, way_to_progress, work_left
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK, parse_move


@pytest.mark.parametrize("game", woodwave.GAME_NAMES)
def test_no_move_between_seen_cards_adds_to_the_work_left(game):
    changes = {
        work_left(after) - work_left(before)
        for number in (1, 2, 3)
        for before, after in pairwise(random_walk(game, number))
        # Dealing Scorpion's stock, which is hidden, puts cards down out of order.
        if game != "scorpion" or before["s"] == after["s"]
    }
    assert min(changes) < 0
    assert max(changes) <= 0


@pytest.mark.parametrize(("mode", "circles"), [(Mode.ALWAYS, True), (Mode.SAFE, False)])
def test_a_take_back_may_circle_if_building_would_undo_it(mode, circles):
    position = arranged("wood", f1="AH 2S 3H", t1="4S", w="2C")
    assert may_circle(position, parse_move("f1-t1"), mode) == circles


@pytest.mark.parametrize(("third", "circles"), [("8H", False), ("8C", True)])
def test_a_redeal_may_circle_unless_the_next_pass_offers_a_card(third, circles):
    position = arranged("canfield", t1="9S", t2="9C", t3="KD", t4="KH", w=f"2C 3C {third} 4C 5C")
    assert may_circle(position, USE_STOCK, Mode.OFF) == circles


def test_shuffling_cards_is_no_progress():
    assert way_to_progress(arranged("wood", t1="9S 8H", t2="9C"), Mode.OFF) == ()
    way = way_to_progress(arranged("wood", f1="AH 2S", t1="3H 2C", t2="3D", r1="9C"), Mode.OFF)
    assert [str(move) for move in way] == ["t2-f1"]

from tests.support.positions import arranged, codes
from woodwave.play.moment import Moment
from woodwave.play.progress import progress
from woodwave.play.stuck import is_stuck
from woodwave.play.taps import moves_for_tapping
from woodwave.rules.modes import Mode


def moment(position, mode=Mode.OFF):
    return Moment(1, position, mode, 0, progress(position))


def test_a_tap_prefers_a_foundation_then_a_build_then_an_empty_pile():
    position = arranged("wood", f3="AH", t2="3D", t3="KS", w="2S")
    assert codes(move for move in moves_for_tapping(position) if str(move.source) == "w").startswith(
        "w-f3 w-t2 w-t1"
    )


TWINS = {"f1": "AH", "r1": "KD", "t1": "9S 8H", "t2": "9C"}


def test_only_pointless_shuffles_left_is_stuck():
    position = arranged("wood", **TWINS)
    assert position.legal_moves()
    assert is_stuck(moment(position))


def test_a_useful_move_behind_a_shuffle_is_not_stuck():
    # Every column is taken, and the waste's king waits for the one that the 8 can leave.
    columns = {f"t{number}": "5D" for number in range(3, 9)}
    position = arranged("wood", f1="AH", t1="8H", t2="9C", w="KC", **columns)
    assert codes(position.legal_moves()) == "t1-t2"
    assert not is_stuck(moment(position))


def test_a_card_left_in_the_stock_is_not_stuck():
    assert not is_stuck(moment(arranged("wood", **TWINS, s="4D")))


def test_progress_means_a_new_high_for_the_whole_game():
    position = arranged("wood", f1="AH", r1="KD", t1="2S")
    earlier = arranged("wood", f1="AH 2S", r1="KD")
    assert not is_stuck(moment(position))
    assert is_stuck(Moment(2, position, Mode.OFF, 1, moment(earlier).best))


def test_canfield_is_stuck_when_no_pass_through_the_stock_helps():
    piles = {"f1": "AS", "r1": "5D", "t1": "KC", "t2": "KS", "t3": "9C", "t4": "9S"}
    assert is_stuck(moment(arranged("canfield", **piles, w="4C 2S 6C 7C")))
    assert not is_stuck(moment(arranged("canfield", **piles, w="4C 6C 2S 7C")))

import pytest

import woodwave
from woodwave.coaching.advice import advise, grade_moves
from woodwave.coaching.grades import falls_short
from woodwave.coaching.sight import Sight
from woodwave.rules.modes import Mode


@pytest.mark.parametrize(
    ("best", "chance", "costly"),
    [
        (0.60, 0.56, False),
        (0.60, 0.54, True),
        (0.06, 0.02, True),
        (0.06, 0.035, False),
        (0.015, 0.001, False),
        (0.40, 0.45, False),
        (1.0, 0.0, True),
        (0.0, 0.0, False),
    ],
)
def test_only_a_clear_loss_falls_short(best, chance, costly):
    assert falls_short(best, chance) is costly


@pytest.mark.parametrize("game", ["yukon", "wave-motion"])
def test_every_move_has_the_grade_of_its_choice(game):
    found = set()
    for deal in range(1, 41):
        sight = Sight.of(woodwave.deal(game, deal), Mode.OFF)
        best, *others = advise(sight).choices
        expected = dict.fromkeys((best.move, *best.equals), "best")
        for other in others:
            is_costly = other.chance is not None and falls_short(best.chance, other.chance)
            expected |= dict.fromkeys((other.move, *other.equals), "costly" if is_costly else "fine")
        assert grade_moves(sight) == (best.chance, expected)
        found |= set(expected.values())
    assert found == {"best", "fine", "costly"}

import pytest

from woodwave.coaching.choices import Choice
from woodwave.coaching.grades import grade_moves, is_costly
from woodwave.rules.moves import parse_move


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
        (1.0, None, False),
        (None, 0.0, False),
        (0.0, 0.0, False),
    ],
)
def test_only_a_clear_loss_is_costly(best, chance, costly):
    assert is_costly(best, chance) is costly


def choice(chance, *moves):
    move, *equals = map(parse_move, moves)
    return Choice(move, chance, (move,), tuple(equals))


def test_every_move_has_the_grade_of_its_choice():
    choices = [choice(0.6, "w-t1", "w-t2"), choice(0.6, "s"), choice(0.3, "t3-t1", "t3-t2")]
    assert {str(move): grade for move, grade in grade_moves(choices).items()} == {
        "w-t1": "best",
        "w-t2": "best",
        "s": "fine",
        "t3-t1": "costly",
        "t3-t2": "costly",
    }
    assert grade_moves([]) == {}

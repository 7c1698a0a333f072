"""Which moves are best, fine or costly. An estimate is good to a few points, so a close call is fine."""

from collections.abc import Sequence
from enum import StrEnum

from woodwave.coaching.choices import Choice
from woodwave.rules.moves import Move

COSTLY_LOSS = 0.05
"""A move that gives up this much of the chance to win is costly."""
COSTLY_SHARE = 0.5
"""So is one that gives up this share of a small chance, unless it is a close call."""
CLOSE_CALL = 0.02


class Grade(StrEnum):
    """How a move compares with the coach's own."""

    BEST = "best"
    FINE = "fine"
    COSTLY = "costly"


def is_costly(best: float | None, chance: float | None) -> bool:
    """Whether ``chance`` falls well short of ``best``. What is undecided is not held against a move."""
    if best is None or chance is None:
        return False
    loss = best - chance
    return loss >= COSTLY_LOSS or loss >= max(CLOSE_CALL, COSTLY_SHARE * best)


def grade_moves(choices: Sequence[Choice]) -> dict[Move, Grade]:
    """Every move of those choices, of which the first is the coach's."""
    grades: dict[Move, Grade] = {}
    for choice in choices:
        if choice is choices[0]:
            grade = Grade.BEST
        else:
            grade = Grade.COSTLY if is_costly(choices[0].chance, choice.chance) else Grade.FINE
        grades |= dict.fromkeys((choice.move, *choice.equals), grade)
    return grades

"""The coach where no card is hidden: the solver, limited in nodes so that its answer never varies.

The work is compiled code, whose import loads Numba. So each function here imports it only when called.
"""

from woodwave.coaching.choices import Choice
from woodwave.coaching.sight import Sight
from woodwave.rules.moves import Move


def best_move(sight: Sight) -> Move | None:
    """A move that keeps a proved win, or else leads to some progress. Following these never circles."""
    from woodwave.coaching.proofs import asking, record

    _, choices = asking.ask(record.WAY_ON, sight.stand_in, sight.mode)
    return choices[0].move if choices else None


def chance(sight: Sight) -> float | None:
    """1 or 0 if the position is proved won or lost, else None."""
    from woodwave.coaching.proofs import asking, record

    return asking.ask(record.PROVE, sight.stand_in, sight.mode)[0]


def weigh(sight: Sight) -> list[Choice]:
    """Every distinct choice: the coach's, then proved wins, undecided moves and proved losses."""
    from woodwave.coaching.proofs import asking, record

    return asking.ask(record.EVERY_CHOICE, sight.stand_in, sight.mode)[1]

"""Which moves are best, fine or costly. An estimate is good to a few points, so a close call is fine."""

from enum import StrEnum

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


def falls_short(best: float, chance: float) -> bool:
    """Whether a move that leaves ``chance`` is costly."""
    loss = best - chance
    return loss >= COSTLY_LOSS or loss >= max(CLOSE_CALL, COSTLY_SHARE * best)


def real_chance(best: float, estimate: float, real_share: float) -> float:
    """After a move that is not the coach's. The best of many rough estimates is too high, so drops mislead.

    A dead end is no estimate, and keeps its chance of nothing.
    """
    return estimate + (1 - real_share) * (best - estimate) if 0 < estimate < best else estimate

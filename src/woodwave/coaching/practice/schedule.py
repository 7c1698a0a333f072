"""When a position comes back."""

from collections.abc import Iterable
from typing import NamedTuple

from woodwave.coaching.practice.exercises import Exercise

MOST_KEPT = 400

_DAY_MS = 24 * 60 * 60 * 1000
_WAITS_MS = (10 * 60 * 1000, _DAY_MS, 7 * _DAY_MS)
LEARNT = len(_WAITS_MS)


class Standing(NamedTuple):
    """How a player stands with one position. Of two for the same position, the greater is kept."""

    tried_at: int
    level: int
    """0 after a miss, and one more for each time that it has been found since."""
    exercise: Exercise

    def is_due(self, now: int) -> bool:
        """Whether it is time to ask again."""
        return self.level < LEARNT and now >= self.tried_at + _WAITS_MS[self.level]


def after_answer(before: Standing | None, exercise: Exercise, *, is_right: bool, now: int) -> Standing:
    """A right answer counts only when it is due, so a second try straight after a miss earns nothing."""
    if before is None:
        return Standing(now, LEARNT if is_right else 0, exercise)
    if is_right and before.level < LEARNT and not before.is_due(now):
        return before
    return Standing(max(now, before.tried_at + 1), min(before.level + 1, LEARNT) if is_right else 0, exercise)


def merged(standings: Iterable[Standing]) -> list[Standing]:
    """The latest for each position, and of those the latest ``MOST_KEPT``. Their order has no say."""
    latest = {standing.exercise.id: standing for standing in sorted(standings)}
    return sorted(latest.values())[-MOST_KEPT:]

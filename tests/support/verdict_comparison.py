"""Compares a search with the exhaustive one where random positions nearly all have the same verdict."""

from collections import Counter
from collections.abc import Callable

from tests.support.exhaustive import exhaustive_verdict
from woodwave.rules.modes import Mode
from woodwave.rules.position import Position
from woodwave.solving.budget import Budget
from woodwave.solving.solver import find_line

_MOST_POSITIONS = 5000


def compare_both_verdicts(make: Callable[[], Position], each: int, limit: int) -> None:
    """Makes positions until so many of each verdict are confirmed, within ``limit`` positions apiece."""
    confirmed: Counter[str] = Counter()
    for _ in range(_MOST_POSITIONS):
        position = make()
        verdict, _ = find_line(position, Mode.OFF, Budget())
        if confirmed[verdict] < each and (expected := exhaustive_verdict(position, Mode.OFF, limit=limit)):
            assert verdict == expected, position
            confirmed[verdict] += 1
        if confirmed.total() == 2 * each:
            return
    raise AssertionError(f"Too few positions could be compared: {confirmed}")

"""What a survey's counts say about a game."""

import math
from collections import Counter
from statistics import NormalDist

from woodwave.solving.verdicts import Verdict

_Z = NormalDist().inv_cdf(0.975)


def winnable_interval(counts: Counter[str]) -> tuple[float, float]:
    """A 95% interval for the winnable share. Undecided deals count as lost at one end, won at the other."""
    deals, won = counts.total(), counts[Verdict.WINNABLE]
    return _wilson_floor(won, deals), 1 - _wilson_floor(counts[Verdict.LOST], deals)


def share_interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    return _wilson_floor(hits, trials), 1 - _wilson_floor(trials - hits, trials)


def _wilson_floor(hits: int, trials: int) -> float:
    """The lower end of Wilson's score interval."""
    if not hits:
        return 0.0
    spread = _Z * math.sqrt(hits * (trials - hits) / trials + _Z**2 / 4)
    return (hits + _Z**2 / 2 - spread) / (trials + _Z**2)

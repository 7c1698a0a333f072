"""What a survey's counts say about a game."""

import math
from collections import Counter
from statistics import NormalDist

from woodwave.solving.verdicts import Verdict

_Z = NormalDist().inv_cdf(0.975)
_HALVINGS = 64


def winnable_interval(counts: Counter[str]) -> tuple[float, float]:
    """A 95% interval for the winnable share. Undecided deals count as lost at one end, won at the other."""
    deals, won = counts.total(), counts[Verdict.WINNABLE]
    return _wilson_floor(won, deals), 1 - _wilson_floor(counts[Verdict.LOST], deals)


def share_interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    return _wilson_floor(hits, trials), 1 - _wilson_floor(trials - hits, trials)


def difference_interval(only_first: int, only_second: int, deals: int) -> tuple[float, float]:
    """Tango's 95% interval for one player's share minus another's, from the deals that only one won."""
    return _tango_floor(only_first, only_second, deals), -_tango_floor(only_second, only_first, deals)


def _tango_floor(gained: int, lost: int, deals: int) -> float:
    """The lowest difference that the score test lets stand."""
    low, high = -1.0, (gained - lost) / deals
    for _ in range(_HALVINGS):
        difference = (low + high) / 2
        # The likeliest chance of a lost deal, given this difference, is the root of a quadratic.
        slope = (2 * deals - gained + lost) * difference - gained - lost
        discriminant = slope**2 + 8 * deals * lost * difference * (1 - difference)
        chance_lost = (math.sqrt(max(discriminant, 0)) - slope) / (4 * deals)
        variance = deals * (2 * chance_lost + difference * (1 - difference))
        if (gained - lost - deals * difference) ** 2 > _Z**2 * variance:
            low = difference
        else:
            high = difference
    return low


def _wilson_floor(hits: int, trials: int) -> float:
    """The lower end of Wilson's score interval."""
    if not hits:
        return 0.0
    spread = _Z * math.sqrt(hits * (trials - hits) / trials + _Z**2 / 4)
    return (hits + _Z**2 / 2 - spread) / (trials + _Z**2)

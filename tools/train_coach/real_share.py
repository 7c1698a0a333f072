"""Fits the share of an estimated drop in the chance that is real, so that a weaker player's luck is even."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

import woodwave
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.reviews.reckoning import Reckoning
from woodwave.coaching.surveys.play_out import play_out
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode

# Below this, a move that seems to cost 5 in 100 would be a close call.
_LEAST_SHARE = 0.4


class Sums(NamedTuple):
    """Of one game, reviewed with every drop counted whole."""

    drops: float
    """Those that the share would scale."""
    luck: float


class Fit(NamedTuple):
    """The share under which luck averages nothing, and its standard error."""

    estimate: float
    error: float

    @property
    def share(self) -> float:
        """Drops count whole unless the games clearly show that they are overstated."""
        return max(self.estimate, _LEAST_SHARE) if self.estimate + 2 * self.error < 1 else 1.0


def beginners_sums(game: Game, mode: Mode, number: int) -> Sums:
    """The network on disk must have a share of 1."""
    start = woodwave.deal(game, number)
    marks = woodwave.review(start, play_out(beginner, start, mode).moves, mode)
    drops = sum(mark.cost for mark in marks if mark.is_estimate and mark.chance and not mark.why_lost)
    return Sums(drops, Reckoning.of(marks).luck)


def fit_share(games: Sequence[Sums]) -> Fit:
    """What a share takes off the drops, it takes off the luck too."""
    drops = fmean(each.drops for each in games)
    if not drops:
        return Fit(1.0, math.inf)
    unreal = fmean(each.luck for each in games) / drops
    spread = stdev(each.luck - unreal * each.drops for each in games)
    return Fit(1 - unreal, spread / drops / math.sqrt(len(games)))

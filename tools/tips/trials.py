"""A trial of a tip: two players that differ in it alone, on the same deals."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from statistics import NormalDist
from typing import Any, NamedTuple

from woodwave.coaching.players.beginner import first_choice
from woodwave.coaching.players.glance import Preference
from woodwave.coaching.sight import Sight
from woodwave.coaching.surveys.play_out import Ending, play_out
from woodwave.rules.games import GAMES, deal
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move

Chooser = Callable[[Sight], Move | None]

_Z = NormalDist().inv_cdf(0.975)


class Side(NamedTuple):
    """One player of a trial, with its building mode if that is not the game's default."""

    player: Chooser
    mode: Mode | None = None


class Trial(NamedTuple):
    with_tip: Side
    without: Side


def preferring(*preferences: Preference) -> Chooser:
    return partial(first_choice, preferences)


def wins_of(side: Side, slug: str, deals: range) -> list[bool]:
    """Whether each deal is won. A player that breaks a rule would make its rival look good, so it raises."""
    wins = []
    for number in deals:
        outcome = play_out(side.player, deal(slug, number), side.mode or GAMES[slug].default_mode)
        if outcome.ending is Ending.FAILED:
            raise RuntimeError(f"A player failed at {slug} {number}: {outcome.fault}")
        wins.append(outcome.won)
    return wins


def compare(with_tip: Sequence[bool], without: Sequence[bool]) -> dict[str, Any]:
    """A trial's figures, from the two players' results on each deal."""
    pairs = list(zip(with_tip, without, strict=True))
    gained, lost = pairs.count((True, False)), pairs.count((False, True))
    return {
        "deals": len(pairs),
        "won_with": sum(with_tip),
        "won_without": sum(without),
        "gained": gained,
        "lost": lost,
        "interval": [round(end, 5) for end in paired_interval(gained, lost, len(pairs))],
    }


def paired_interval(gained: int, lost: int, deals: int) -> tuple[float, float]:
    """A 95% interval for the difference in the share won: Wald's, with half a deal added to each outcome."""
    total = deals + 2
    difference = (gained - lost) / total
    spread = _Z * math.sqrt(((gained + lost + 1) / total - difference**2) / total)
    return difference - spread, difference + spread

"""What the rules pages say a tip is worth. ``python -m tools.tips`` measures it."""

import json
import math
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple


class Worth(NamedTuple):
    """Deals won in 100 with a tip and without it, and the 95% interval of the gain, rounded outwards."""

    with_tip: int
    without: int
    least_gain: int
    most_gain: int


@cache
def trials() -> dict[str, dict[str, dict[str, Any]]]:
    """The figures of each game's trials, by name."""
    found: dict[str, dict[str, dict[str, Any]]] = json.loads(
        files(__package__).joinpath("tips.json").read_text(encoding="utf-8")
    )
    return found


def worth_of_tip(slug: str, name: str) -> Worth | None:
    """None for a tip whose gain could be chance, which no page may show."""
    trial = trials()[slug][name]
    low, high = trial["interval"]
    if low <= 0:
        return None
    with_tip, without = (round(100 * trial[side] / trial["deals"]) for side in ("won_with", "won_without"))
    return Worth(with_tip, without, math.floor(100 * low), math.ceil(100 * high))


def deals_behind_tips(slug: str) -> int:
    """How many deals each of a game's trials played."""
    return min(int(trial["deals"]) for trial in trials()[slug].values())

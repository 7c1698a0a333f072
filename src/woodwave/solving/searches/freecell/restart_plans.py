"""The attempts that a search makes, one after another, until one decides."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np


class Attempt(NamedTuple):
    """One search from the start."""

    room: int
    """How many positions it can hold, at about 90 bytes each."""
    thorough: bool
    """Whether it tries every move that could be needed. Only then can it prove a loss."""


# Each size nearly fills two thirds of a hash table.
_QUICK = [Attempt(room, thorough=False) for room in [1_360] * 4 + [5_400] * 4]
_THOROUGH = [Attempt(room, thorough=True) for room in (10_900, 10_900, 10_900, 170_000)]

SWEEPING = [*_QUICK, *_THOROUGH]
DECIDING = [*SWEEPING, Attempt(2_500_000, thorough=True)]
SHORTENING = [Attempt(10_900, thorough=False)]

_PLAN_SHAPE = (len(DECIDING), len(Attempt._fields))
PLANS = np.dtype([("deciding", np.int64, _PLAN_SHAPE), ("shortening", np.int64, _PLAN_SHAPE)])
"""The search's tuning. An attempt with no room is not made."""


def plans_of(deciding: Sequence[Attempt], shortening: Sequence[Attempt]) -> Any:
    """As a record of type ``PLANS``."""
    plans = np.zeros(1, PLANS)[0]
    plans["deciding"][: len(deciding)], plans["shortening"][: len(shortening)] = deciding, shortening
    return plans

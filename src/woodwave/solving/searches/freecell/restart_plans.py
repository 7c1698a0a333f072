"""The attempts that a search makes, one after another, until one decides."""

from typing import NamedTuple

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

SWEEPING = np.array([*_QUICK, *_THOROUGH])
DECIDING = np.array([*SWEEPING, Attempt(2_500_000, thorough=True)])
SHORTENING = np.array([Attempt(10_900, thorough=False)])

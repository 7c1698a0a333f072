"""A position's features, as numbers. They are noted in *views*, such as one for each suit and column."""

import math
from typing import Any, TypeAlias

import numpy as np

from woodwave.rules.description import MOST_COLUMNS
from woodwave.solving.kernel.compiler import inlined

Notes: TypeAlias = Any
"""A record of type ``NOTES``."""

SHARED = 0
"""What is noted here counts in every other view."""
FIRST_SUIT = 1
FIRST_COLUMN = FIRST_SUIT + 4
VIEWS = FIRST_COLUMN + MOST_COLUMNS
KINDS = 64
"""Room for each code that a card can have."""

_MOST_IN_A_VIEW = 768
_BY_KIND = """
    copies up unseen distance holes reach second_reach room second_room
    pile load cover on_top in_columns in_reserve scarcity turn beneath
"""
NOTES = np.dtype(
    [
        ("counts", np.int64, VIEWS),
        ("features", np.int16, (VIEWS, _MOST_IN_A_VIEW)),
        # The pack's ``copies`` of each kind of card. The rest is scratch space.
        *((name, np.int8, KINDS) for name in _BY_KIND.split()),
        ("pack", np.int64),
    ],
    align=True,
)
"""``pack`` has a bit for each kind of card that there is."""


class FeatureTable:
    """Hands out the numbers of features."""

    def __init__(self) -> None:
        self.count = 0

    def block(self, *sizes: int) -> int:
        """The first number of a block that has a feature for each combination of values below those sizes."""
        first = self.count
        self.count += math.prod(sizes)
        return first


@inlined
def note(notes: Notes, view: int, feature: int) -> None:
    """Adds a feature to a view."""
    count = notes.counts[np.uint64(view)]
    notes.features[np.uint64(view), np.uint64(count)] = feature
    notes.counts[np.uint64(view)] = count + 1

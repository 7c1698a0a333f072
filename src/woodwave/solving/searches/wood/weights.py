"""What each feature of a state costs. Weights only order the search, so no verdict rests on them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Weights(NamedTuple):
    """One weight for each feature that ``scoring`` measures."""

    reserve_card: int
    reserve_top_gap: int
    reserve_gap: int
    reserve_last_chance: int
    reserve_copy_ahead: int
    reserve_wait: int
    opening: int
    foundation_spread: int
    column_in_use: int
    no_empty_column: int
    column_card: int
    column_wait: int
    column_bottom_height: int
    column_bottom_copy: int
    column_bottom_gap: int
    accepted_link: int
    accepted_soon: int
    accepted_in_waste: int
    waste_card: int
    waste_lowness: int
    waste_early_copy: int
    waste_overdue: int
    waste_wait: int
    waste_inversion: int
    waste_delay: int
    waste_step_back: int
    waste_run: int
    waste_under_reserve: int


# For each feature: its weight with a full stock, and with none. In between, the two are blended.
GREEDY = np.array(
    [
        (900, 900),
        (100, 100),
        (30, 30),
        (200, 200),
        (100, 100),
        (5, 5),
        (-30, -30),
        (0, 0),
        (300, 300),
        (100, 100),
        (0, 0),
        (5, 5),
        (0, 0),
        (30, 30),
        (20, 20),
        (-30, -30),
        (-50, -50),
        (-30, -30),
        (200, 200),
        (20, 20),
        (50, 50),
        (3, 3),
        (0, 0),
        (20, 20),
        (3, 3),
        (5, 5),
        (-80, -80),
        (50, 50),
    ]
)
SAFE = GREEDY

_RECORD = np.dtype([(name, np.int64) for name in Weights._fields])


def schedule(table: NDArray[np.int64], layers: int) -> NDArray[np.void]:
    """The weights as a record for each number of cards left in the stock, from none."""
    fullness = np.minimum(np.arange(layers), _FULL_STOCK)[:, np.newaxis]
    blend = (table[:, 0] * fullness + table[:, 1] * (_FULL_STOCK - fullness)) // _FULL_STOCK
    return np.ascontiguousarray(blend).view(_RECORD)[:, 0]


_FULL_STOCK = 78

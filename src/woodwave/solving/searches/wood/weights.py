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
    reserve_top_missing: int
    reserve_missing: int
    reserve_stranded: int
    opening_missing: int
    opening_stranded: int
    column_stranded: int
    waste_stranded: int
    same_foundations: int
    same_but_columns: int


_RECORD = np.dtype([(name, np.int64) for name in Weights._fields])
_FULL_STOCK = 78


def schedule(table: NDArray[np.int64], layers: int) -> NDArray[np.void]:
    """The weights as a record for each number of cards left in the stock, from none."""
    fullness = np.minimum(np.arange(layers), _FULL_STOCK)[:, np.newaxis]
    blend = (table[:, 0] * fullness + table[:, 1] * (_FULL_STOCK - fullness)) // _FULL_STOCK
    return np.ascontiguousarray(blend).view(_RECORD)[:, 0]


def _table(**weights: tuple[int, int]) -> NDArray[np.int64]:
    """Each feature's weight with a full stock, and with none."""
    return np.array([weights[name] for name in Weights._fields], np.int64)


# Fitted to the share of deals that a narrow beam wins, so a weight means little apart from the others.
GREEDY = _table(
    reserve_card=(15859, 13740),
    reserve_top_gap=(481, 519),
    reserve_gap=(496, 387),
    reserve_last_chance=(910, 2316),
    reserve_copy_ahead=(3339, 2451),
    reserve_wait=(152, 149),
    opening=(-695, -1910),
    foundation_spread=(94, 92),
    column_in_use=(770, -361),
    no_empty_column=(111, -396),
    column_card=(-606, -631),
    column_wait=(-60, -68),
    column_bottom_height=(331, -174),
    column_bottom_copy=(-603, -366),
    column_bottom_gap=(411, -117),
    accepted_link=(-1115, -1053),
    accepted_soon=(414, -93),
    accepted_in_waste=(-79, -227),
    waste_card=(1489, 1299),
    waste_lowness=(422, 430),
    waste_early_copy=(-354, -322),
    waste_overdue=(-36, -7),
    waste_wait=(-42, 9),
    waste_inversion=(-142, 416),
    waste_delay=(-10, -5),
    waste_step_back=(70, 60),
    waste_run=(-1330, -672),
    waste_under_reserve=(1359, 511),
    reserve_top_missing=(1966, 2646),
    reserve_missing=(249, 915),
    reserve_stranded=(-488, -1322),
    opening_missing=(-545, -308),
    opening_stranded=(-259, -288),
    column_stranded=(371, -184),
    waste_stranded=(952, 607),
    same_foundations=(186, 1363),
    same_but_columns=(195, -360),
)
SAFE = _table(
    reserve_card=(11586, 12643),
    reserve_top_gap=(687, 1002),
    reserve_gap=(609, 459),
    reserve_last_chance=(445, 896),
    reserve_copy_ahead=(2815, 2472),
    reserve_wait=(159, 108),
    opening=(-718, -1951),
    foundation_spread=(33, 46),
    column_in_use=(2490, 1825),
    no_empty_column=(458, 220),
    column_card=(676, 1014),
    column_wait=(-67, -68),
    column_bottom_height=(321, -29),
    column_bottom_copy=(-951, -54),
    column_bottom_gap=(750, 242),
    accepted_link=(-1356, -582),
    accepted_soon=(563, -259),
    accepted_in_waste=(-95, -26),
    waste_card=(2961, 3223),
    waste_lowness=(434, 645),
    waste_early_copy=(21, -325),
    waste_overdue=(6, 14),
    waste_wait=(16, 50),
    waste_inversion=(-43, 593),
    waste_delay=(-4, 24),
    waste_step_back=(82, 85),
    waste_run=(-1668, -328),
    waste_under_reserve=(1017, 252),
    reserve_top_missing=(1899, 2986),
    reserve_missing=(1147, 1079),
    reserve_stranded=(-576, -349),
    opening_missing=(-998, -98),
    opening_stranded=(-76, 234),
    column_stranded=(732, -271),
    waste_stranded=(147, 248),
    same_foundations=(-411, 1997),
    same_but_columns=(-774, -649),
)

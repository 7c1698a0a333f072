"""What each feature of a state costs. Weights only order the search, so no verdict rests on them."""

from random import Random
from typing import NamedTuple

import numpy as np

from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.memory import record_in
from woodwave.solving.kernel.words import Words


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
    # These count only where gaps fill themselves.
    awaited_draw: int
    lone_card: int
    lone_rises: int
    lone_moves: int
    lone_safe: int
    no_gap_at_will: int
    bottom_link: int
    reserve_pressure: int


FEATURES = len(Weights._fields)
_RECORD = np.dtype([(name, np.int64) for name in Weights._fields])
_FULL_STOCK = 78

MOST_PASSES = 28
UNVARIED = MOST_PASSES
_VARIATION = 45
# Each pass takes every weight a little off, so that it does not repeat the last one's mistakes.
_PERCENTAGES = np.array(
    [
        [100 + int(_VARIATION * (2 * random.random() - 1)) for _ in range(FEATURES)]
        for random in map(Random, range(MOST_PASSES))
    ]
    + [[100] * FEATURES],
    np.uint8,
)


@helper
def fill_schedule(schedule: Words, table: Words, variation: int) -> None:
    """A row of weights for each size of the stock. ``variation`` is a pass's number, or ``UNVARIED``."""
    for feature in range(FEATURES):
        percentage = plain(_PERCENTAGES[variation, feature])
        full, empty = table[feature, 0] * percentage // 100, table[feature, 1] * percentage // 100
        for left in range(len(schedule)):
            fullness = min(left, _FULL_STOCK)
            schedule[left, feature] = (full * fullness + empty * (_FULL_STOCK - fullness)) // _FULL_STOCK


@inlined
def weights_for(schedule: Words, left: int) -> Weights:
    """The weights with so many cards in the stock."""
    weights: Weights = record_in(schedule[left], _RECORD)
    return weights


def weight_table(**weights: tuple[int, int]) -> Words:
    """Each feature's weight with a full stock, and with none. One that is left out costs nothing."""
    return np.array([weights.get(name, (0, 0)) for name in Weights._fields], np.int64)


# Fitted to the share of deals that a narrow beam wins, so a weight means little apart from the others.
GREEDY = weight_table(
    reserve_card=(15321, 13967),
    reserve_top_gap=(408, 980),
    reserve_gap=(519, 430),
    reserve_last_chance=(850, 3427),
    reserve_copy_ahead=(3925, 2585),
    reserve_wait=(161, 149),
    opening=(-621, -1984),
    foundation_spread=(38, 74),
    column_in_use=(604, -240),
    no_empty_column=(-273, -650),
    column_card=(-582, -563),
    column_wait=(-68, -96),
    column_bottom_height=(288, -220),
    column_bottom_copy=(-332, -78),
    column_bottom_gap=(537, -32),
    accepted_link=(-954, -1194),
    accepted_soon=(357, -387),
    accepted_in_waste=(-6, -42),
    waste_card=(-242, 259),
    waste_lowness=(500, 451),
    waste_early_copy=(60, -19),
    waste_overdue=(-65, -21),
    waste_wait=(-16, 28),
    waste_inversion=(-137, 419),
    waste_delay=(-14, -8),
    waste_step_back=(17, 11),
    waste_run=(-1512, -907),
    waste_under_reserve=(1490, 550),
    reserve_top_missing=(1868, 2838),
    reserve_missing=(-691, 627),
    reserve_stranded=(-96, -1107),
    opening_missing=(-902, -681),
    opening_stranded=(62, -141),
    column_stranded=(346, -24),
    waste_stranded=(785, 234),
    same_foundations=(1070, 2625),
    same_but_columns=(940, 382),
)
# A hard deal's win needs a plan that looks bad, and variations of a likelier one would crowd it out.
GREEDY_HARD = GREEDY + weight_table(same_foundations=(16000, 37000), same_but_columns=(9000, 4500))
SAFE = weight_table(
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

"""A small network from sparse features to the log-odds of a win.

Each view goes through the same first layer, since no rule tells one suit or column from another.
"""

import math

from woodwave.coaching.planning.features import general, wood
from woodwave.coaching.planning.features.notes import SHARED, VIEWS
from woodwave.coaching.planning.memory import FIRST_UNITS, WOOD_FEATURES, Coach
from woodwave.coaching.planning.vectors import Vector, add, row, scaled, set_row, times, total, where_positive
from woodwave.engine.state import Rules, State
from woodwave.solving.kernel.compiler import helper, inlined, plain

SURE = 12.0
"""The log-odds that stand for a certain win."""


@helper
def evaluate(rules: Rules, coach: Coach, state: State) -> float:
    """The log-odds of a win. The features, their tidiness and what each unit held stay in the record."""
    notes, log_odds = coach.notes, float(coach.output[1, 0])
    for view in range(VIEWS):
        notes.counts[view] = 0
    if coach.features == WOOD_FEATURES:
        wood.describe(rules, state, coach.mode, notes)
    else:
        coach.tidiness = general.describe(rules, state, coach.mode, notes)
        log_odds += coach.output[1, 1] * coach.tidiness
    nothing = scaled(row(coach.first, 0), 0)
    set_row(coach.views, SHARED, _with_features(coach, plain(SHARED), nothing))
    for view in range(SHARED + 1, VIEWS):
        if notes.counts[view]:
            set_row(coach.views, view, _with_features(coach, view, row(coach.views, SHARED)))
    pooled = nothing
    for view in range(SHARED + 1, VIEWS):
        if notes.counts[view]:
            pooled = add(pooled, where_positive(row(coach.views, view), row(coach.views, view)))
    set_row(coach.views, SHARED, pooled)
    # Two sums, so that one need not wait for the other.
    even, odd = row(coach.second, FIRST_UNITS), scaled(row(coach.second, 0), 0)
    for unit in range(0, FIRST_UNITS, 2):
        even = add(even, scaled(row(coach.second, unit), coach.views[SHARED, unit]))
        odd = add(odd, scaled(row(coach.second, unit + 1), coach.views[SHARED, unit + 1]))
    second = where_positive(add(even, odd), add(even, odd))
    set_row(coach.hidden_units, 0, second)
    log_odds += total(times(second, row(coach.output, 0)))
    return min(max(log_odds, -SURE + 1), SURE - 1)


@inlined
def _with_features(coach: Coach, view: int, sums: Vector) -> Vector:
    for place in range(coach.notes.counts[view]):
        sums = add(sums, row(coach.first, coach.notes.features[view, place]))
    return sums


@helper
def chance_of(log_odds: float) -> float:
    """From 0 to 1."""
    return 1 / (1 + math.exp(-log_odds))

"""Stochastic gradient descent on the cross-entropy between the network's chance and a target."""

import numpy as np
from numpy.typing import NDArray

from woodwave.coaching.planning.features.notes import SHARED, VIEWS
from woodwave.coaching.planning.memory import FIRST_UNITS, Coach
from woodwave.coaching.planning.network import chance_of, evaluate
from woodwave.coaching.planning.vectors import Vector, add, row, scaled, set_row, times, total, where_positive
from woodwave.coaching.planning.weights import Floats
from woodwave.engine.state import Rules, State
from woodwave.solving.kernel.compiler import helper, inlined, plain


@helper
def descend(
    rules: Rules,
    coach: Coach,
    state: State,
    target: float,
    rate: float,
    row_rates: Floats,
    uses: NDArray[np.float64],
) -> float:
    """One step. It counts how much each feature ``uses`` its row, and returns the error."""
    error = target - chance_of(evaluate(rules, coach, state))
    step, second = rate * error, row(coach.hidden_units, 0)
    to_second = scaled(where_positive(second, row(coach.output, 0)), step)
    set_row(coach.output, 0, add(row(coach.output, 0), scaled(second, step)))
    coach.output[1, 0] += step
    set_row(coach.second, FIRST_UNITS, add(row(coach.second, FIRST_UNITS), to_second))
    for unit in range(FIRST_UNITS):
        weights, level = row(coach.second, unit), coach.views[SHARED, unit]
        coach.views[SHARED, unit] = total(times(weights, to_second))
        set_row(coach.second, unit, add(weights, scaled(to_second, level)))
    to_shared, views = scaled(row(coach.views, SHARED), 0), 0
    for view in range(SHARED + 1, VIEWS):
        if coach.notes.counts[view]:
            to_view = where_positive(row(coach.views, view), row(coach.views, SHARED))
            _move_rows(coach, view, to_view, row_rates, uses, plain(1))
            to_shared, views = add(to_shared, to_view), views + 1
    _move_rows(coach, plain(SHARED), to_shared, row_rates, uses, views * views)
    return error


@inlined
def _move_rows(
    coach: Coach, view: int, change: Vector, row_rates: Floats, uses: NDArray[np.float64], weight: int
) -> None:
    for place in range(coach.notes.counts[view]):
        feature = coach.notes.features[view, place]
        uses[feature] += weight
        set_row(coach.first, feature, add(row(coach.first, feature), scaled(change, row_rates[feature])))

"""A small network from sparse features to the log-odds of a win.

Each view goes through the same first layer, since no rule tells one suit or chain from another.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodwave.coaching.planning.model import FEATURES_SHAPE, MOST_VIEWS, Features, Rules, describe
from woodwave.coaching.planning.state import State
from woodwave.solving.kernel.compiler import helper, inlined

Floats = NDArray[np.float32]

FIRST_UNITS = 64
SECOND_UNITS = 32
# The rows of ``Network.units`` that follow those of the views.
POOLED, SECOND = MOST_VIEWS, MOST_VIEWS + 1
ZERO = np.float32(0)
SURE = 12.0
"""The log-odds that stand for a certain win."""


class Network(NamedTuple):
    """The weights, and room for one thread to work in. The last row of a later layer is its bias."""

    first: Floats
    second: Floats
    output: Floats
    features: Features
    units: Floats


def new_network(first: Floats, second: Floats, output: Floats) -> Network:
    """It shares the weights with the caller."""
    units = np.zeros((SECOND + 1, FIRST_UNITS), np.float32)
    return Network(first, second, output, np.zeros(FEATURES_SHAPE, np.int32), units)


@helper
def evaluate(rules: Rules, network: Network, state: State) -> float:
    """The log-odds of a win from an exit. What each unit held stays in ``network.units``."""
    features, units = network.features, network.units
    for view in range(rules.views):
        features[view, 0] = 0
    describe(rules, state, features)
    pooled, second = units[POOLED], units[SECOND]
    for unit in range(FIRST_UNITS):
        pooled[unit] = ZERO
    for view in range(rules.views):
        sums = units[view]
        _add_rows(sums, network.first, features[view])
        for unit in range(FIRST_UNITS):
            pooled[unit] += max(sums[unit], ZERO)
    weights = network.second
    for unit in range(SECOND_UNITS):
        second[unit] = weights[FIRST_UNITS, unit]
    for row in range(0, FIRST_UNITS, 4):
        a, b, c, d = pooled[row], pooled[row + 1], pooled[row + 2], pooled[row + 3]
        wa, wb, wc, wd = weights[row], weights[row + 1], weights[row + 2], weights[row + 3]
        for unit in range(len(wa)):
            second[unit] += (a * wa[unit] + b * wb[unit]) + (c * wc[unit] + d * wd[unit])
    total = network.output[SECOND_UNITS]
    for unit in range(SECOND_UNITS):
        total += max(second[unit], ZERO) * network.output[unit]
    return min(max(float(total), -SURE + 1), SURE - 1)


@inlined
def _add_rows(sums: Floats, weights: Floats, rows: Features) -> None:
    """Four at a time, since storing the sums is most of the cost."""
    for unit in range(FIRST_UNITS):
        sums[unit] = ZERO
    count = rows[0]
    for place in range(1, count - 2, 4):
        a, b = weights[rows[place]], weights[rows[place + 1]]
        c, d = weights[rows[place + 2]], weights[rows[place + 3]]
        for unit in range(len(sums)):
            sums[unit] += (a[unit] + b[unit]) + (c[unit] + d[unit])
    for place in range(count - count % 4 + 1, count + 1):
        a = weights[rows[place]]
        for unit in range(len(sums)):
            sums[unit] += a[unit]


@helper
def chance_of(log_odds: float) -> float:
    """From 0 to 1."""
    return float(1 / (1 + np.exp(-log_odds)))

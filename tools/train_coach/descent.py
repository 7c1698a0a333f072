"""Stochastic gradient descent on the cross-entropy between the network's chance and a target."""

import numpy as np
from numpy.typing import NDArray

from woodwave.coaching.planning.model import Rules
from woodwave.coaching.planning.network import (
    FIRST_UNITS,
    POOLED,
    SECOND,
    SECOND_UNITS,
    ZERO,
    Floats,
    Network,
    chance_of,
    evaluate,
)
from woodwave.coaching.planning.state import State
from woodwave.solving.kernel.words import Words


def descend(
    rules: Rules,
    network: Network,
    exits: State,
    targets: NDArray[np.float64],
    order: Words,
    rate: float,
    row_rates: Floats,
    uses: Words,
) -> float:
    """One step for each exit in that order. Counts each feature's ``uses``, and returns the squared error."""
    second, output, units, features = network.second, network.output, network.units, network.features
    to_second = np.zeros(SECOND_UNITS, np.float32)
    to_pooled = np.zeros(FIRST_UNITS, np.float32)
    to_view = np.zeros(FIRST_UNITS, np.float32)
    squares = 0.0
    for sample in order:
        error = targets[sample] - chance_of(evaluate(rules, network, exits[sample]))
        squares += error * error
        step = np.float32(rate * error)
        for unit in range(SECOND_UNITS):
            to_second[unit] = step * output[unit] if units[SECOND, unit] > 0 else ZERO
            output[unit] += step * max(units[SECOND, unit], ZERO)
            second[FIRST_UNITS, unit] += to_second[unit]
        output[SECOND_UNITS] += step
        for row in range(FIRST_UNITS):
            level, weights, back = units[POOLED, row], second[row], ZERO
            if level > 0:
                for unit in range(SECOND_UNITS):
                    back += weights[unit] * to_second[unit]
                for unit in range(len(weights)):
                    weights[unit] += level * to_second[unit]
            to_pooled[row] = back
        for view in range(rules.views):
            for unit in range(FIRST_UNITS):
                to_view[unit] = to_pooled[unit] if units[view, unit] > 0 else ZERO
            for place in range(1, features[view, 0] + 1):
                feature = features[view, place]
                uses[feature] += 1
                weights, row_rate = network.first[feature], row_rates[feature]
                for unit in range(len(weights)):
                    weights[unit] += row_rate * to_view[unit]
    return squares

"""Keeps a beam varied, where it would fill with small variations of one plan."""

import numpy as np
from numpy.typing import NDArray

from woodwave.solving.kernel.bits import bit_length, mix
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.wood.state import State, late_waste_and_reserve, reserve_size
from woodwave.solving.searches.wood.weights import Weights


@helper
def crowding_cost(crowds: NDArray[np.int32], state: State, weights: Weights) -> int:
    """Counts the state in, and charges it for those like it that came first. A hash collision only costs."""
    progress = mix(state.foundations, reserve_size(state))
    all_but_columns = mix(progress + state.early_waste, late_waste_and_reserve(state))
    total = weights.same_foundations * _join(crowds, progress)
    return total + weights.same_but_columns * _join(crowds, all_but_columns)


@helper
def _join(crowds: NDArray[np.int32], digest: int) -> int:
    """The logarithm of the crowd's size, so that one weight suits every width."""
    slot = digest & len(crowds) - 1
    crowds[slot] += 1
    return bit_length(crowds[slot] - 1)

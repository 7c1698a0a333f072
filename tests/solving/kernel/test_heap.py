"""The order in which the searches take up their nodes."""

import numba
import numpy as np

from woodwave.solving.kernel.heap import heap_pop, heap_push


@numba.njit
def in_order_taken(costs):
    heap = np.empty(len(costs), np.int64)
    for node in range(len(costs)):
        heap_push(heap, node, costs[node], node)
    return [heap_pop(heap, size) for size in range(len(costs), 0, -1)]


def test_the_cheapest_comes_first_and_of_equals_the_newest():
    costs = np.array([*np.random.default_rng(1).integers(-20, 20, 500), -(2**31), 2**31 - 1])
    assert in_order_taken(costs) == sorted(range(len(costs)), key=lambda node: (costs[node], -node))

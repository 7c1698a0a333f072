"""A binary heap of int64 in an array, least first. The caller keeps its size."""

import numpy as np
from numpy.typing import NDArray

from woodwave.solving.kernel.compiler import helper


@helper
def heap_push(heap: NDArray[np.int64], size: int, entry: int) -> None:
    """Adds an entry to a heap that has ``size`` of them."""
    place = size
    while place and entry < heap[(place - 1) >> 1]:
        heap[place] = heap[(place - 1) >> 1]
        place = (place - 1) >> 1
    heap[place] = entry


@helper
def heap_pop(heap: NDArray[np.int64], size: int) -> int:
    """Takes the least entry from a heap that has ``size`` of them."""
    least: int = heap[0]
    size -= 1
    entry, place = heap[size], 0
    while 2 * place + 1 < size:
        child = 2 * place + 1
        child += heap[child + 1] < heap[child]
        if entry <= heap[child]:
            break
        heap[place], place = heap[child], child
    heap[place] = entry
    return least

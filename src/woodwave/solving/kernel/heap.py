"""A priority queue of nodes: a binary heap in an array. The caller keeps its size.

The cheapest node comes first, and of equals the newest, which has the highest number. An entry is one word,
with the cost above the node, so that one comparison settles both. A cost must fit 32 bits with its sign.
"""

from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.words import Words

_NODE_BITS = 32
_LAST_NODE = (1 << _NODE_BITS) - 1


@helper
def heap_push(heap: Words, size: int, cost: int, node: int) -> None:
    """Adds a node to a heap that has ``size`` of them."""
    entry = cost << _NODE_BITS | _LAST_NODE - node
    place = size
    while place and entry < heap[(place - 1) >> 1]:
        heap[place] = heap[(place - 1) >> 1]
        place = (place - 1) >> 1
    heap[place] = entry


@helper
def heap_pop(heap: Words, size: int) -> int:
    """Takes the first node from a heap that has ``size`` of them."""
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
    return _LAST_NODE - (least & _LAST_NODE)

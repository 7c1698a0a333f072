"""One pass of a beam search, in layers by the number of cards turned from the stock.

Within a layer the search is best first. It expands at most ``width`` states, and turns the stock in each of
those to start the next layer. The stock never goes back, so a layer needs to remember only its own states.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodwave.solving.kernel.bits import mix
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, Meter, spend
from woodwave.solving.kernel.compiler import compiled, helper, plain
from woodwave.solving.kernel.heap import heap_pop, heap_push
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.wood.building import awaits_draw, build
from woodwave.solving.searches.wood.dead_ends import reserve_is_locked, runs_out_of_stock
from woodwave.solving.searches.wood.deal import Deal
from woodwave.solving.searches.wood.links import LINKS
from woodwave.solving.searches.wood.moves import MOST_MOVES, MOVE_BITS, TURN, is_take_back, list_moves, play
from woodwave.solving.searches.wood.scoring import cost, crowding_cost
from woodwave.solving.searches.wood.state import State, pile_at, toggle_waste

# An origin is the parent's number in the trail, above the move that was made there.
_NO_ORIGIN = -1
_NODES_PER_WIDTH = 8
_SPARE_NODES = 512
# The cells of ``Layer.counts``.
_FORGOTTEN, _STORED, _QUEUED, _DROPPED = range(4)
_ORIGIN = len(State._fields)


class Layer(NamedTuple):
    """The states that have been found in one layer."""

    nodes: Words
    """A row for each: its state, then its origin."""
    table: NDArray[np.int32]
    """A hash table of node numbers. They count on through the layers, so that it never needs clearing."""
    queue: Words
    """A heap of the nodes not yet expanded, by cost and then newest first."""
    crowds: NDArray[np.int32]
    counts: Words


def search_beam(deal: Deal, start: State, width: int, schedule: Any, meter: Meter) -> tuple[int, list[int]]:
    """The outcome, and the moves of a win. It is ``LOST`` only if no state was left out."""
    capacity = _NODES_PER_WIDTH * width + _SPARE_NODES
    layer = Layer(
        np.empty((capacity, _ORIGIN + 1), np.int64),
        np.zeros(1 << (capacity * 3 // 2).bit_length(), np.int32),
        np.empty(capacity, np.int64),
        np.zeros(1 << (_NODES_PER_WIDTH * width).bit_length(), np.int32),
        np.zeros(_DROPPED + 1, np.int64),
    )
    trail = np.empty(len(schedule) * width + capacity, np.int64)
    expanded, moves = np.empty((width, _ORIGIN), np.int64), np.empty(MOST_MOVES, np.int64)
    outcome, origin = _search(deal, start, schedule, layer, expanded, trail, moves, meter)
    line = []
    while origin != _NO_ORIGIN:
        parent, move = divmod(origin, 1 << MOVE_BITS)
        line.append(move)
        origin = int(trail[parent])
    return outcome, line[::-1]


@compiled
def _search(
    deal: Deal,
    start: State,
    schedule: Any,
    layer: Layer,
    expanded: Words,
    trail: Words,
    moves: Words,
    meter: Meter,
) -> tuple[int, int]:
    """The outcome, and the origin of the won state. ``trail`` gets the origin of every expanded state."""
    counts, steps = layer.counts, plain(0)
    _store(deal, layer, start, plain(_NO_ORIGIN), deal.first_layer, schedule[0])
    for turned in range(deal.first_layer, deal.last_layer + 1):
        left, first_step = deal.last_layer - turned, steps
        # The last layer has to play the game out, and hands nothing on, so it goes on until it is full.
        while counts[_QUEUED] and (steps - first_step < len(expanded) or not left):
            node = _take_best(layer)
            state = _read(layer.nodes, node)
            if pile_at(state.foundations, 0) >= LINKS:
                return WON, layer.nodes[node, _ORIGIN]
            if deal.counts_columns and runs_out_of_stock(deal, state, turned):
                if not spend(meter, plain(1)):
                    return UNKNOWN, _NO_ORIGIN
                continue
            trail[steps] = layer.nodes[node, _ORIGIN]
            if left:
                _write(expanded, steps - first_step, state)
            if not spend(meter, _expand(deal, layer, state, steps, turned, schedule[left], moves)):
                return UNKNOWN, _NO_ORIGIN
            steps += 1
        _forget(layer)
        for step in range(first_step, steps if left else first_step):
            state = build(deal, toggle_waste(_read(expanded, step - first_step), turned), left - 1)
            if not reserve_is_locked(deal, state):
                _store(deal, layer, state, step << MOVE_BITS | TURN, turned + 1, schedule[left - 1])
            if not spend(meter, plain(1)):
                return UNKNOWN, _NO_ORIGIN
    return UNKNOWN if counts[_DROPPED] else LOST, _NO_ORIGIN


@helper
def _expand(
    deal: Deal, layer: Layer, state: State, step: int, turned: int, weights: Any, moves: Words
) -> int:
    """Stores the states that are one move away in the same layer, and returns how many it looked at."""
    left = deal.last_layer - turned
    count = 0 if awaits_draw(deal, state, left) else list_moves(deal, state, moves)
    for move in moves[:count]:
        child = play(deal, state, move)
        if not is_take_back(move):
            child = build(deal, child, left)
            if reserve_is_locked(deal, child):
                continue
        _store(deal, layer, child, step << MOVE_BITS | move, turned, weights)
    return count


@helper
def _store(deal: Deal, layer: Layer, state: State, origin: int, turned: int, weights: Any) -> None:
    """Queues the state, unless the layer has seen it."""
    counts, mask = layer.counts, len(layer.table) - 1
    slot = mix(mix(state[0] + (state[2] << 3), state[1]), state[2] + 31 * state[3]) & mask
    while layer.table[slot] > counts[_FORGOTTEN]:
        if _read(layer.nodes, layer.table[slot] - counts[_FORGOTTEN] - 1) == state:
            return
        slot = (slot + 1) & mask
    node = counts[_STORED]
    if node == len(layer.nodes):
        counts[_DROPPED] += 1
        return
    layer.table[slot] = counts[_FORGOTTEN] + node + 1
    _write(layer.nodes, node, state)
    layer.nodes[node, _ORIGIN] = origin
    price = cost(deal, state, turned, weights) + crowding_cost(layer.crowds, state, weights)
    heap_push(layer.queue, counts[_QUEUED], price, node)
    counts[_STORED] += 1
    counts[_QUEUED] += 1


@helper
def _take_best(layer: Layer) -> int:
    node = heap_pop(layer.queue, layer.counts[_QUEUED])
    layer.counts[_QUEUED] -= 1
    return node


@helper
def _forget(layer: Layer) -> None:
    counts = layer.counts
    counts[_DROPPED] += counts[_QUEUED]
    counts[_FORGOTTEN] += counts[_STORED]
    counts[_STORED] = counts[_QUEUED] = 0
    for slot in range(len(layer.crowds)):
        layer.crowds[slot] = 0


@helper
def _read(rows: Words, row: int) -> State:
    return State(rows[row, 0], rows[row, 1], rows[row, 2], rows[row, 3])


@helper
def _write(rows: Words, row: int, state: State) -> None:
    rows[row, 0], rows[row, 1], rows[row, 2], rows[row, 3] = state

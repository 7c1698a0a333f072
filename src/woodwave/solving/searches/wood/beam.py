"""One pass of a beam search, in layers by the number of cards turned from the stock.

Within a layer the search is best first. It expands at most ``width`` states, and turns the stock in each of
those to start the next layer. The stock never goes back, so a layer needs to remember only its own states.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodwave.solving.kernel.bits import bit_length, mix
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, Meter, spend
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.heap import heap_pop, heap_push
from woodwave.solving.kernel.memory import local_array, memory_mark, new_array, new_zeros, release_to
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.wood.building import awaits_draw, build
from woodwave.solving.searches.wood.dead_ends import reserve_is_locked, runs_out_of_stock
from woodwave.solving.searches.wood.deal import Deal
from woodwave.solving.searches.wood.links import LINKS
from woodwave.solving.searches.wood.moves import MOST_MOVES, MOVE_BITS, TURN, is_take_back, list_moves, play
from woodwave.solving.searches.wood.scoring import cost, crowding_cost
from woodwave.solving.searches.wood.state import State, pile_at, toggle_waste
from woodwave.solving.searches.wood.weights import Weights, weights_for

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


@helper
def bytes_for_pass(width: int, layers: int) -> int:
    """How much ``search_beam`` borrows."""
    capacity, slots, crowds = _sizes(width)
    return 8 * (capacity * (_ORIGIN + 3) + width * (layers + _ORIGIN)) + 4 * (slots + crowds)


@helper
def _sizes(width: int) -> tuple[int, int, int]:
    """How many nodes a layer holds, and how many slots its table and its crowds have."""
    capacity = _NODES_PER_WIDTH * width + _SPARE_NODES
    return capacity, 1 << bit_length(capacity * 3 // 2), 1 << bit_length(_NODES_PER_WIDTH * width)


@helper
def search_beam(
    deal: Deal, start: State, width: int, schedule: Words, meter: Meter, found: Words
) -> tuple[int, int]:
    """The outcome, and how many moves of a win are in ``found``. ``LOST`` only if no state was left out."""
    mark = memory_mark()
    capacity, slots, crowds = _sizes(width)
    layer = Layer(
        new_array((capacity, _ORIGIN + 1), np.int64),
        new_zeros(slots, np.int32),
        new_array(capacity, np.int64),
        new_zeros(crowds, np.int32),
        new_zeros(_DROPPED + 1, np.int64),
    )
    trail = new_array(len(schedule) * width + capacity, np.int64)
    expanded = new_array((width, _ORIGIN), np.int64)
    outcome, origin = _search(deal, start, schedule, layer, expanded, trail, meter)
    length = _retrace(trail, origin, found)
    release_to(mark)
    return outcome if length <= len(found) else UNKNOWN, length


@helper
def _retrace(trail: Words, origin: int, found: Words) -> int:
    """Returns how many moves lead to a state with that origin, and writes them down if they fit."""
    length, earlier = 0, origin
    while earlier != _NO_ORIGIN:
        length, earlier = length + 1, trail[earlier >> MOVE_BITS]
    for place in range(length - 1 if length <= len(found) else -1, -1, -1):
        found[place], origin = origin & (1 << MOVE_BITS) - 1, trail[origin >> MOVE_BITS]
    return length


@helper
def _search(
    deal: Deal, start: State, schedule: Words, layer: Layer, expanded: Words, trail: Words, meter: Meter
) -> tuple[int, int]:
    """The outcome, and the origin of the won state. ``trail`` gets the origin of every expanded state."""
    moves = local_array(MOST_MOVES, np.int64)
    counts, steps = layer.counts, plain(0)
    _store(deal, layer, start, plain(_NO_ORIGIN), deal.first_layer, weights_for(schedule, plain(0)))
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
            weights = weights_for(schedule, left)
            if not spend(meter, _expand(deal, layer, state, steps, turned, weights, moves)):
                return UNKNOWN, _NO_ORIGIN
            steps += 1
        _forget(layer)
        for step in range(first_step, steps if left else first_step):
            state = build(deal, toggle_waste(_read(expanded, step - first_step), turned), left - 1)
            if not reserve_is_locked(deal, state):
                weights = weights_for(schedule, left - 1)
                _store(deal, layer, state, step << MOVE_BITS | TURN, turned + 1, weights)
            if not spend(meter, plain(1)):
                return UNKNOWN, _NO_ORIGIN
    return UNKNOWN if counts[_DROPPED] else LOST, _NO_ORIGIN


@helper
def _expand(
    deal: Deal, layer: Layer, state: State, step: int, turned: int, weights: Weights, moves: Words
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
def _store(deal: Deal, layer: Layer, state: State, origin: int, turned: int, weights: Weights) -> None:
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

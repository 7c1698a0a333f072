"""The search for a short line: goes on from the best positions that each number of moves reaches.

Every win sends the same cards home, so only the other moves are counted.
"""

import numpy as np
from numpy.typing import NDArray

from woodwave.solving.kernel.bits import bit_length
from woodwave.solving.kernel.budget import Meter, spend
from woodwave.solving.kernel.compiler import compiled, inlined, plain
from woodwave.solving.kernel.heap import heap_pop, heap_push
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.freecell.best_first import (
    ROOT,
    STATE_WORDS,
    STEP_FIELDS,
    Tree,
    depth_of,
    link_to,
    parent_of,
    remember,
    state_at,
    trace,
)
from woodwave.solving.searches.freecell.cards import ALL_CARDS
from woodwave.solving.searches.freecell.encoding import load
from woodwave.solving.searches.freecell.least_moves import least_moves
from woodwave.solving.searches.freecell.moves import MOST_MOVES, NO_MOVE, list_moves, unpack
from woodwave.solving.searches.freecell.scoring import COSTS_SHAPE, CROWDS_SHAPE, crowding, price_runs, score
from woodwave.solving.searches.freecell.state import HOME, START_SHAPE, State, play, settle
from woodwave.solving.searches.freecell.variant import Variant
from woodwave.solving.searches.freecell.weights import weights_in

_MOVES_KEPT_EACH = 24


@compiled
def beam(
    columns: Words,
    cells: int,
    variant: Variant,
    bounds: tuple[NDArray[np.int8], Words],
    weighting: Words,
    width: int,
    most: int,
    meter: Meter,
) -> tuple[Words, bool]:
    """The steps of a win with at most so many counted moves, if any; and whether the width left some out."""
    start, costs = np.zeros(START_SHAPE, np.int64), np.empty(COSTS_SHAPE, np.int64)
    moves, weights, (table, offsets) = np.empty(MOST_MOVES, np.int64), weights_in(weighting), bounds
    root = load(columns, cells, variant.colour, start)
    price_runs(root, variant, start, weights, costs)
    if not variant.forced:
        root = settle(root, variant, start)
    room, places = width * (most + 1) + 2, width * _MOVES_KEPT_EACH + MOST_MOVES
    states, links = np.empty((room, STATE_WORDS), np.int64), np.empty(room, np.int64)
    slots, crowds = np.zeros(1 << bit_length(room + room // 2), np.int32), np.zeros(CROWDS_SHAPE, np.int32)
    # Two layers take turns. A position waits as its link alone, since few are ever gone on from.
    offers, heaps = np.empty((2, places), np.int64), np.empty((2, places), np.int64)
    offered, waiting = np.zeros(2, np.int64), np.zeros(2, np.int64)
    offers[0, 0], offered[0], waiting[0] = NO_MOVE, 1, 1
    heap_push(heaps[0], plain(0), plain(0), plain(0))
    node, narrow = plain(ROOT), False
    for made in range(most + 1):
        now, full = made & 1, node + width
        crowds[:] = 0
        while waiting[now] and node < full:
            link = offers[now, heap_pop(heaps[now], waiting[now])]
            waiting[now] -= 1
            state = _after(state_at(states, parent_of(link)), link, variant, start) if node > ROOT else root
            if not remember(state, node, states, slots):
                continue
            links[node] = link
            if state.home == ALL_CARDS:
                steps = np.empty((depth_of(link) + 1, STEP_FIELDS), np.int64)
                trace(Tree(states, links, slots, heaps[now], crowds), node, steps)
                return steps, True
            count = list_moves(state, variant, plain(1) != 0, moves)
            if not spend(meter, count + 1):
                return np.empty((plain(0), STEP_FIELDS), np.int64), True
            for move in moves[:count]:
                child, counted = _after(state, move, variant, start), unpack(move)[2] != HOME
                least, layer = least_moves(child, variant.columns, table, offsets), now ^ counted
                if made + counted + least > most:
                    continue
                if offered[layer] == places:
                    narrow = True
                    continue
                cost = score(child, variant, start, weights, costs)
                cost += weights.move * least + crowding(child, weights, crowds) // width
                offers[layer, offered[layer]] = link_to(depth_of(link) + 1, node, move)
                heap_push(heaps[layer], waiting[layer], cost, offered[layer])
                offered[layer] += 1
                waiting[layer] += 1
            node += 1
        narrow |= waiting[now] > 0
        offered[now] = waiting[now] = 0
    return np.empty((plain(0), STEP_FIELDS), np.int64), narrow


@inlined
def _after(state: State, move: int, variant: Variant, start: Words) -> State:
    card, source, target = unpack(move)
    return settle(play(state, card, source, target, variant, start), variant, start)

"""The search for a short line: goes on from the best positions that each number of moves reaches.

Every win sends the same cards home, so only the other moves are counted.
"""

import numpy as np

from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, Meter, nodes_left, spend
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.heap import heap_pop, heap_push
from woodwave.solving.kernel.memory import new_array, new_zeros
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.freecell.best_first import (
    NODE_BYTES,
    ROOT,
    Scratch,
    depth_of,
    disperse,
    emptied,
    link_to,
    new_tree,
    parent_of,
    remember,
    state_at,
    trace,
)
from woodwave.solving.searches.freecell.cards import ALL_CARDS
from woodwave.solving.searches.freecell.least_moves import Bounds, least_moves
from woodwave.solving.searches.freecell.moves import MOST_MOVES, NO_MOVE, list_moves, unpack
from woodwave.solving.searches.freecell.scoring import crowding, price_runs, score
from woodwave.solving.searches.freecell.state import HOME, State, play, settle
from woodwave.solving.searches.freecell.variant import Variant
from woodwave.solving.searches.freecell.weights import Weights

_MOVES_KEPT_EACH = 24


@helper
def _sizes(width: int, most: int, nodes: int) -> tuple[int, int]:
    """How many positions a beam can go on from in all, and how many can wait in a layer."""
    return min(width * (most + 1), nodes) + 2, min(width * _MOVES_KEPT_EACH, nodes) + MOST_MOVES


@helper
def beam_bytes(width: int, most: int, nodes: int) -> int:
    """The memory that it takes, if it has so many nodes left."""
    room, places = _sizes(width, most, nodes)
    return room * NODE_BYTES + 4 * 8 * places


@helper
def beam(
    root: State,
    variant: Variant,
    scratch: Scratch,
    bounds: Bounds,
    weights: Weights,
    width: int,
    most: int,
    meter: Meter,
    steps: Words,
) -> tuple[int, int]:
    """Looks for a win with at most so many counted moves. Returns the outcome, and how many steps a win has.

    ``LOST`` says that the width left nothing out, so that no wider beam would do better.
    """
    (start, costs, moves), (table, offsets) = scratch, bounds
    price_runs(root, variant, start, weights, costs)
    room, places = _sizes(width, most, nodes_left(meter))
    tree = emptied(new_tree(room), room)
    states, links, slots, _, crowds = tree
    # Two layers take turns. A position waits as its link alone, since few are ever gone on from.
    offers, heaps = new_array((2, places), np.int64), new_array((2, places), np.int64)
    offered, waiting = new_zeros(2, np.int64), new_zeros(2, np.int64)
    offers[0, 0], offered[0], waiting[0] = NO_MOVE, 1, 1
    heap_push(heaps[0], plain(0), plain(0), plain(0))
    node, narrow = plain(ROOT), False
    for made in range(most + 1):
        now, full = made & 1, node + width
        disperse(crowds)
        while waiting[now] and node < full:
            link = offers[now, heap_pop(heaps[now], waiting[now])]
            waiting[now] -= 1
            state = _after(state_at(states, parent_of(link)), link, variant, start) if node > ROOT else root
            if not remember(state, node, states, slots):
                continue
            links[node] = link
            if state.home == ALL_CARDS:
                length = trace(tree, node, steps)
                return (WON if length <= len(steps) else UNKNOWN), length
            count = list_moves(state, variant, plain(1) != 0, moves)
            if not spend(meter, count + 1):
                return UNKNOWN, 0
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
    return (UNKNOWN if narrow else LOST), 0


@inlined
def _after(state: State, move: int, variant: Variant, start: Words) -> State:
    card, source, target = unpack(move)
    return settle(play(state, card, source, target, variant, start), variant, start)

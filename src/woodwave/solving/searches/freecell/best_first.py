"""The complete search: always goes on from the best position that it has not yet gone on from."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodwave.solving.kernel.bits import bit_length, mix
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, Meter, nodes_left, spend
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.heap import heap_pop, heap_push
from woodwave.solving.kernel.memory import new_array
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.freecell.cards import ALL_CARDS
from woodwave.solving.searches.freecell.moves import (
    MOST_MOVES,
    MOVE_BITS,
    NO_MOVE,
    list_moves,
    unpack,
)
from woodwave.solving.searches.freecell.scoring import COSTS_SHAPE, CROWDS_SHAPE, crowding, price_runs, score
from woodwave.solving.searches.freecell.state import START_SHAPE, State, play, settle
from woodwave.solving.searches.freecell.variant import Variant
from woodwave.solving.searches.freecell.weights import Weights

FAILED = UNKNOWN + 1
"""The outcome of a search that has no room for more positions."""

STATE_WORDS = len(State._fields)
# A state, a link, a place in the heap, and at most three slots.
NODE_BYTES = 8 * (STATE_WORDS + 2) + 3 * 4
# A step is a move, and the cards that are then home.
STEP_FIELDS = 2
# Node 0 is never used, so that 0 marks an empty slot, and the root's parent.
ROOT = 1
# How a link holds its parent.
_NODE_BITS = 22
_NODE_MASK = (1 << _NODE_BITS) - 1


class Tree(NamedTuple):
    """The positions that a search has reached."""

    states: Words
    links: Words
    """For each node its depth, its parent, and the move that led to it."""
    slots: NDArray[np.int32]
    """A hash table of nodes, empty at first. Its length is a power of two."""
    waiting: Words
    """A heap of the nodes to go on from: the best first, and of equals the newest."""
    crowds: NDArray[np.int32]
    """How many nodes of each sort there are, none at first."""


class Scratch(NamedTuple):
    """The small tables that every search works with."""

    start: Words
    costs: Words
    moves: Words


@helper
def new_scratch() -> Scratch:
    """One search after another can use it."""
    return Scratch(
        new_array(START_SHAPE, np.int64), new_array(COSTS_SHAPE, np.int64), new_array(MOST_MOVES, np.int64)
    )


@helper
def room_for(room: int, meter: Meter) -> int:
    """That many positions, or fewer if the nodes that are left could never fill them."""
    return min(room, max(nodes_left(meter), 0) + ROOT + MOST_MOVES + 1)


@helper
def new_tree(room: int) -> Tree:
    """Memory for so many positions. It must be ``emptied`` before each search."""
    return Tree(
        new_array((room, STATE_WORDS), np.int64),
        new_array(room, np.int64),
        new_array(_slots_for(room), np.int32),
        new_array(room, np.int64),
        new_array(CROWDS_SHAPE, np.int32),
    )


@helper
def _slots_for(room: int) -> int:
    return 1 << bit_length(room + room // 2)


@helper
def emptied(tree: Tree, room: int) -> Tree:
    """A part of the tree, with room for so many positions. Only that part is cleared."""
    slots = tree.slots[: _slots_for(room)]
    for slot in range(len(slots)):
        slots[slot] = 0
    disperse(tree.crowds)
    return Tree(tree.states, tree.links[:room], slots, tree.waiting, tree.crowds)


@helper
def disperse(crowds: NDArray[np.int32]) -> None:
    """Forgets how many nodes of each sort there are."""
    for counter in range(crowds.shape[1]):
        crowds[0, counter] = crowds[1, counter] = 0


@helper
def search(
    root: State,
    variant: Variant,
    thorough: bool,
    scratch: Scratch,
    weights: Weights,
    tree: Tree,
    meter: Meter,
) -> tuple[int, int]:
    """The outcome, and the last node made, which is the win if there is one.

    ``LOST`` says that it has run out of moves, which is a proof only if it is ``thorough``.
    """
    states, links, slots, waiting, crowds = tree
    start, costs, moves = scratch
    price_runs(root, variant, start, weights, costs)
    last, size = plain(ROOT), plain(1)
    remember(root, last, states, slots)
    links[ROOT] = NO_MOVE
    heap_push(waiting, plain(0), plain(0), last)
    if root.home == ALL_CARDS:
        return (WON if spend(meter, size) else UNKNOWN), last
    while size:
        node = heap_pop(waiting, size)
        size -= 1
        state, depth = state_at(states, node), depth_of(links[node]) + 1
        count = list_moves(state, variant, thorough, moves)
        if last + count >= len(links):
            return FAILED, last
        if not spend(meter, max(count, 1)):
            return UNKNOWN, last
        for index in range(count):
            card, source, target = unpack(moves[index])
            child = settle(play(state, card, source, target, variant, start), variant, start)
            if not remember(child, last + 1, states, slots):
                continue
            last += 1
            links[last] = link_to(depth, node, moves[index])
            if child.home == ALL_CARDS:
                return WON, last
            cost = score(child, variant, start, weights, costs)
            cost += weights.move * depth + crowding(child, weights, crowds)
            heap_push(waiting, size, cost, last)
            size += 1
    return LOST, last


@inlined
def link_to(depth: int, parent: int, move: int) -> int:
    """The link of the node that the move leads to."""
    return (depth << _NODE_BITS | parent) << MOVE_BITS | move


@inlined
def parent_of(link: int) -> int:
    """The node that the move was made from."""
    return link >> MOVE_BITS & _NODE_MASK


@helper
def depth_of(link: int) -> int:
    """How many moves led to the node."""
    return link >> _NODE_BITS + MOVE_BITS


@helper
def trace(tree: Tree, node: int, steps: Words) -> int:
    """How many steps lead to the node, counting one for the root. Fills them in if they all fit."""
    length = depth_of(tree.links[node]) + 1
    while node and length <= len(steps):
        link = tree.links[node]
        steps[depth_of(link), 0] = link & (1 << MOVE_BITS) - 1
        steps[depth_of(link), 1] = state_at(tree.states, node).home
        node = parent_of(link)
    return length


@inlined
def state_at(states: Words, node: int) -> State:
    """The node's position."""
    row = states[node]
    return State(row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7])


@inlined
def remember(state: State, node: int, states: Words, slots: NDArray[np.int32]) -> bool:
    """Stores the position as that node. False if it is already known, by all its sets and not by a hash."""
    digest = mix(
        state.built + 3 * state.home + (state.cells << 11), 5 * state.loose + 9 * (state.on_second << 7)
    )
    slot = digest & len(slots) - 1
    while slots[slot]:
        known = state_at(states, plain(slots[slot]))
        differences = known.home ^ state.home | known.cells ^ state.cells | known.loose ^ state.loose
        if not differences | known.built ^ state.built | known.on_second ^ state.on_second:
            return False
        slot = slot + 1 & len(slots) - 1
    slots[slot] = node
    row = states[node]
    row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7] = state
    return True

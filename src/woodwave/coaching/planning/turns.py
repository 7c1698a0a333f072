"""The search of one *turn*: all that a player can do before the next hidden card shows."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodwave.coaching.planning.model import Rules, list_moves, make_step, show, waiting_move, work_left
from woodwave.coaching.planning.network import SURE, Network, chance_of, evaluate
from woodwave.coaching.planning.state import (
    DRAWS,
    HIDDEN,
    KINDS,
    MOST_MOVES,
    NO_MOVE,
    SIZE,
    STEP_BITS,
    STEP_MASK,
    UNSEEN,
    State,
    at,
    copy_state,
)
from woodwave.solving.kernel.compiler import helper, inlined
from woodwave.solving.kernel.heap import heap_pop, heap_push
from woodwave.solving.kernel.words import Words

STEP_COST = 0.004
"""In log-odds. It keeps the coach from shuffling cards for a gain that is only the network's noise."""
NO_EXIT = -1
OPEN_POSITIONS = 400
"""With no card hidden, a search needs no network, so it can afford this many."""

# The columns of ``Tree.nodes``.
PARENT, MOVE, STEPS = range(3)
ROOT = 0

_MOST_NODES = 2 * (OPEN_POSITIONS + MOST_MOVES)
_SLOTS = 4096
_HASH_FACTORS = np.random.default_rng(1).integers(1 << 62, size=SIZE // 8) * 2 + 1
_COST_SCALE = -100_000


class Tree(NamedTuple):
    """Room for one search. The root is put in ``states[ROOT]``."""

    states: State
    words: Words
    """The same memory as ``states``."""
    nodes: Words
    values: NDArray[np.float64]
    """For each exit, its log-odds."""
    heap: Words
    slots: Words
    """The hash of each state reached, beside the number of the search, so that no slot needs clearing."""
    counts: Words
    """The nodes in use, the searches so far, and then a node's moves."""


def new_tree() -> Tree:
    """An empty tree."""
    states = np.zeros((_MOST_NODES, SIZE), np.uint8)
    return Tree(
        states,
        states.view(np.int64),
        np.zeros((_MOST_NODES, 3), np.int64),
        np.zeros(_MOST_NODES),
        np.zeros(_MOST_NODES, np.int64),
        np.zeros((_SLOTS, 2), np.int64),
        np.zeros(2 + MOST_MOVES, np.int64),
    )


@helper
def search_turn(rules: Rules, network: Network, tree: Tree, most_positions: int) -> int:
    """The node of the best exit, or of a win where no card is hidden, or ``NO_EXIT``.

    It goes best first. A position is worth what its waiting move is, or else what the one before it was.
    """
    states, nodes, values = tree.states, tree.nodes, tree.values
    is_open = states[ROOT, HIDDEN] == 0
    positions_left = OPEN_POSITIONS if is_open else most_positions
    moves = tree.counts[2:]
    tree.counts[0], tree.counts[1] = 0, tree.counts[1] + 1
    nodes[ROOT, STEPS] = 0
    best, best_score, waiting = NO_EXIT, -np.inf, 0
    parent, untried, tried = ROOT, 0, 0
    # The loop meets each node once: first the root, then each new position followed by its waiting move.
    node, waited_in = ROOT, NO_EXIT
    values[ROOT] = 0.0
    while True:
        state, move = states[node], NO_MOVE
        if _is_new(tree, node):
            tree.counts[0] = node + 1
            if is_open:
                values[node] = -work_left(rules, state)
                if values[node] == 0:
                    values[node] = SURE
                    return node
            if state[DRAWS]:
                values[node] = evaluate(rules, network, state)
                if values[node] - STEP_COST * nodes[node, STEPS] > best_score:
                    best, best_score = node, values[node] - STEP_COST * nodes[node, STEPS]
                values[node if waited_in == NO_EXIT else waited_in] = values[node]
            else:
                positions_left -= 1
                move = waiting_move(rules, state)
                waited_in = node
        if move == NO_MOVE:
            if waited_in != NO_EXIT:
                score = values[waited_in] - STEP_COST * nodes[waited_in, STEPS]
                heap_push(tree.heap, waiting, int(_COST_SCALE * score), waited_in)
                waiting, waited_in = waiting + 1, NO_EXIT
            while tried == untried:
                if not waiting or positions_left <= 0:
                    return best
                parent, waiting = heap_pop(tree.heap, waiting), waiting - 1
                untried, tried = list_moves(rules, states[parent], moves), 0
            move, tried = moves[tried], tried + 1
        origin, node = parent if waited_in == NO_EXIT else waited_in, tree.counts[0]
        if node == len(nodes):
            return best
        copy_state(states[node], states[origin])
        nodes[node, PARENT], nodes[node, MOVE], values[node] = origin, move, values[origin]
        nodes[node, STEPS] = nodes[origin, STEPS] + make_move(rules, states[node], move)


@helper
def make_move(rules: Rules, state: State, move: int) -> int:
    """Returns how many steps it took."""
    steps = (move >> 2 * STEP_BITS) + 1
    for left in range(steps - 1, -1, -1):
        make_step(rules, state, (move >> STEP_BITS if left else move) & STEP_MASK)
    return steps


@helper
def draw(rules: Rules, state: State, kind: int) -> None:
    """Shows the next hidden card, which turns out to be of that kind."""
    state[DRAWS] -= 1
    state[HIDDEN] -= 1
    state[UNSEEN + kind] -= 1
    show(rules, state, kind)


@helper
def look_ahead(rules: Rules, network: Network, tree: Tree, exit_state: State, most_positions: int) -> float:
    """The chance from an exit that shows one card: the next turn's best, averaged over what could show."""
    total = 0.0
    for kind in range(KINDS):
        copies = at(exit_state, UNSEEN + kind)
        if copies:
            copy_state(tree.states[ROOT], exit_state)
            draw(rules, tree.states[ROOT], kind)
            best = search_turn(rules, network, tree, most_positions)
            if best != NO_EXIT:
                total += copies * chance_of(tree.values[best])
    return total / at(exit_state, HIDDEN)


@inlined
def _is_new(tree: Tree, node: int) -> bool:
    """States are told apart by a 64-bit hash alone: a collision would only hide one of them."""
    digest, words = 0, tree.words[node]
    for word in range(SIZE // 8):
        product = (words[word] ^ words[word] >> 29) * _HASH_FACTORS[word]
        digest += product ^ product >> 32
    slots, search = tree.slots, tree.counts[1]
    slot = digest >> 20 & _SLOTS - 1
    while slots[slot, 1] == search:
        if slots[slot, 0] == digest:
            return False
        slot = slot + 1 & _SLOTS - 1
    slots[slot, 0], slots[slot, 1] = digest, search
    return True

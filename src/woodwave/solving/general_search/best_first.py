"""The search itself: best first within each layer, and the layers in turn.

A *layer* has the positions with one size of stock, if the stock is gone through only once. Positions that
are so far apart cannot be compared, so each layer has a queue of its own: a list of nodes for each cost.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodwave.engine.moves import MOST_MOVES, NO_MOVE, Moves, is_won
from woodwave.engine.playing import next_automatic_move
from woodwave.engine.state import NO_CARD, STATE, Rules, State, States, size
from woodwave.engine.suits import forget_suits
from woodwave.solving.general_search.deadlock import is_deadlocked
from woodwave.solving.general_search.keys import (
    SHORT_KEY_WORDS,
    key_words,
    read_key,
    write_key,
    write_short_key,
)
from woodwave.solving.general_search.plan import Plan
from woodwave.solving.general_search.scoring import LOCKED, cost, crowding_cost
from woodwave.solving.general_search.steps import list_steps, take_step
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, Meter, spend
from woodwave.solving.kernel.compiler import compiled, helper, inlined, plain
from woodwave.solving.kernel.hash_table import FULL, KNOWN, Table, new_table, table_add
from woodwave.solving.kernel.words import Words

_MEMORY = 260_000_000
_COSTS = 8192
_COST_SHIFT = 6
_LEAST_COST = -(2**16)
_CROWDS = 2**18
_NODES_PER_VISIT = 4
_NODES_IN_LAST_LAYER = 64
_START = _NO_NODE = -1
_GOES_ON = -1
# The places in ``Work.states``, and the columns of ``Work.nodes``.
_FIRST, _PARENT, _CHILD = range(3)
_CAME_FROM, _NEXT_IN_QUEUE, _DEPTH, _PENDING = range(4)


class Work(NamedTuple):
    """A search's memory."""

    table: Table
    positions: Words
    """The whole key of each node."""
    nodes: NDArray[np.int32]
    queues: NDArray[np.int32]
    least_costs: Words
    """For each layer, a cost below which its queue is empty."""
    crowds: NDArray[np.int32]
    states: States
    steps: Moves
    key: Words
    short_key: Words


def new_work(rules: Rules, plan: Plan, start: State, most_nodes: int) -> Work:
    """Room for so many nodes, or as many as fit. Memory is touched only as it fills."""
    words = key_words(rules, start)
    is_short = plan["forgets_hosts"]
    capacity = min(most_nodes, _MEMORY // (8 * (words + 2 + is_short * SHORT_KEY_WORDS) + 4 * 4))
    table = new_table(SHORT_KEY_WORDS if is_short else words, capacity)
    layers = 1 if rules.redeal else int(start.starts[rules.stock + 1] - start.starts[rules.stock]) + 1
    return Work(
        table,
        np.empty((capacity, words), np.int64) if is_short else table.rows,
        np.empty((capacity, 4), np.int32),
        np.full((layers, _COSTS), _NO_NODE, np.int32),
        np.full(layers, _COSTS, np.int64),
        np.zeros(_CROWDS, np.int32),
        np.array([start] * 3, STATE).view(np.recarray),
        np.empty(3 * MOST_MOVES, np.int32),
        np.empty(words, np.int64),
        np.empty(SHORT_KEY_WORDS, np.int64),
    )


@compiled
def search(rules: Rules, plan: Plan, work: Work, meter: Meter) -> tuple[int, list[int]]:
    """The outcome, and the player's moves of a win. ``UNKNOWN`` once the budget or the table runs out."""
    if plan.ignores_suits:
        forget_suits(rules, work.states[_FIRST])
    outcome = _explore(rules, plan, work, meter)
    moves = [plain(0) for _ in range(0)]
    if outcome == WON and not plan.rotates_groups:
        path = [work.table.size[0] - 1]
        while work.nodes[path[-1], _CAME_FROM] != _START:
            path.append(plain(work.nodes[path[-1], _CAME_FROM]))
        for place in range(len(path)):
            _retrace(rules, plan, work, path[len(path) - 1 - place])
            for played in range(plan.moves_played):
                moves.append(plain(plan.played[played]))
    return outcome, moves


@helper
def _explore(rules: Rules, plan: Plan, work: Work, meter: Meter) -> int:
    """A win is the table's last entry."""
    if plan.tests_deadlock and is_deadlocked(rules, work.states[_FIRST]):
        return LOST
    outcome = _expand(rules, plan, work, plain(_START), meter)
    while outcome == _GOES_ON:
        outcome = LOST
        for layer in range(len(work.queues) - 1, -1, -1):
            for _ in range(_NODES_PER_VISIT if layer else _NODES_IN_LAST_LAYER):
                node = _pop(work, layer)
                if node == _NO_NODE:
                    break
                outcome = _expand(rules, plan, work, node, meter)
                if outcome != _GOES_ON:
                    return outcome
    return outcome


@helper
def _expand(rules: Rules, plan: Plan, work: Work, node: int, meter: Meter) -> int:
    states = work.states
    if node == _START:
        states[_PARENT] = states[_FIRST]
    else:
        read_key(rules, work.positions[node], states[_PARENT])
    count = list_steps(rules, plan, states[_PARENT], node == _START, _pending(work, node), work.steps)
    if not spend(meter, count):
        return UNKNOWN
    depth = 0 if node == _START else work.nodes[node, _DEPTH] + 1
    for place in range(count):
        pending = _make_child(rules, plan, work, place)
        child = states[_CHILD]
        if plan.forgets_hosts:
            write_short_key(rules, plan, child, pending, work.short_key)
        else:
            write_key(rules, plan, child, work.key)
        entry = table_add(work.table, work.short_key if plan.forgets_hosts else work.key)
        if entry == KNOWN:
            continue
        if entry == FULL:
            return UNKNOWN
        if plan.forgets_hosts:
            write_key(rules, plan, child, work.positions[entry])
        work.nodes[entry, _CAME_FROM], work.nodes[entry, _DEPTH] = node, depth
        work.nodes[entry, _PENDING] = pending
        if is_won(rules, child):
            return WON
        price = cost(rules, plan, child)
        # While building is due, cards can still come down and unlock the reserve.
        if price < LOCKED // 2 or next_automatic_move(rules, child, plan.mode) != NO_MOVE:
            price += plan.step * depth + crowding_cost(rules, plan, child, work.crowds)
            _push(work, 0 if rules.redeal else size(child, rules.stock), price, entry)
    return _GOES_ON


@inlined
def _pending(work: Work, node: int) -> int:
    return plain(NO_CARD if node == _START else work.nodes[node, _PENDING])


@helper
def _make_child(rules: Rules, plan: Plan, work: Work, place: int) -> int:
    """The child becomes the parent after one of its steps. Returns its pending card."""
    work.states[_CHILD] = work.states[_PARENT]
    return take_step(rules, plan, work.states[_CHILD], plain(work.steps[place]))


@inlined
def _push(work: Work, layer: int, price: int, node: int) -> None:
    slot = min(max(price - _LEAST_COST >> _COST_SHIFT, 0), _COSTS - 1)
    work.nodes[node, _NEXT_IN_QUEUE] = work.queues[layer, slot]
    work.queues[layer, slot] = node
    work.least_costs[layer] = min(work.least_costs[layer], slot)


@inlined
def _pop(work: Work, layer: int) -> int:
    for slot in range(work.least_costs[layer], _COSTS):
        node = plain(work.queues[layer, slot])
        if node != _NO_NODE:
            work.queues[layer, slot] = work.nodes[node, _NEXT_IN_QUEUE]
            work.least_costs[layer] = slot
            return node
    work.least_costs[layer] = _COSTS
    return _NO_NODE


@helper
def _retrace(rules: Rules, plan: Plan, work: Work, node: int) -> None:
    """Takes the first state on to the node's position, with its piles where they really are."""
    states = work.states
    states[_PARENT] = states[_FIRST]
    parent = plain(work.nodes[node, _CAME_FROM])
    for place in range(
        list_steps(rules, plan, states[_PARENT], parent == _START, _pending(work, parent), work.steps)
    ):
        _make_child(rules, plan, work, place)
        write_key(rules, plan, states[_CHILD], work.key)
        difference = 0
        for word in range(len(work.key)):
            difference |= work.key[word] ^ work.positions[node, word]
        if not difference:
            break
    states[_FIRST] = states[_CHILD]

"""The search itself: best first within each layer, and the layers in turn.

A *layer* has the positions with one size of stock, if the stock is gone through only once. Positions that
are so far apart cannot be compared, so each layer has a queue of its own: a list of nodes for each cost.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodwave.engine.moves import MOST_MOVES, NO_MOVE, Moves, is_won
from woodwave.engine.playing import next_automatic_move
from woodwave.engine.state import NO_CARD, RULES, STATE, Rules, States, size
from woodwave.engine.suits import forget_suits
from woodwave.solving.general_search.deadlock import is_deadlocked
from woodwave.solving.general_search.keys import (
    SHORT_KEY_WORDS,
    key_words,
    read_key,
    write_key,
    write_short_key,
)
from woodwave.solving.general_search.plan import PLAN_BYTES, Plan, new_plan
from woodwave.solving.general_search.scoring import LOCKED, cost, crowding_cost
from woodwave.solving.general_search.steps import list_steps, take_step
from woodwave.solving.general_search.tuning import PackedAttempt
from woodwave.solving.job import Job, add_move
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, Meter, nodes_left, spend
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.hash_table import FULL, KNOWN, Table, new_table, table_add
from woodwave.solving.kernel.memory import copy_record, local_record, new_array, new_zeros
from woodwave.solving.kernel.words import Words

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
_MOST_STEPS = 3 * MOST_MOVES
_SMALL_ARRAYS = 8192
_FIXED_BYTES = PLAN_BYTES + 4 * (_CROWDS + _MOST_STEPS) + _SMALL_ARRAYS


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


@helper
def make_attempt(job: Job, attempt: PackedAttempt) -> int:
    """The outcome, which is ``UNKNOWN`` once the budget or the room runs out. A win that counts is listed."""
    rules = local_record(RULES)
    copy_record(rules, job.solver.rules)
    rules.turn = attempt.turn
    layers = 1 if rules.redeal else size(job.start, rules.stock) + 1
    room = job.solver.room - _FIXED_BYTES - 4 * _COSTS * layers
    if room < 0:
        return UNKNOWN
    plan = new_plan(rules, job.start, attempt)
    most_nodes = min(plain(attempt.most_positions), max(nodes_left(job.meter), 0) + 1)
    work = _new_work(plan, key_words(rules, job.start), layers, most_nodes, room)
    copy_record(work.states[_FIRST], job.start)
    if plan.ignores_suits:
        forget_suits(rules, work.states[_FIRST])
    outcome = _explore(rules, plan, work, job.meter)
    if outcome == WON and attempt.proves_win:
        _list_win(rules, plan, work, job)
    return outcome


@helper
def _new_work(plan: Plan, words: int, layers: int, most_nodes: int, room: int) -> Work:
    """For so many nodes, or as many as fit. Their memory is touched only as it fills."""
    is_short = plan.forgets_hosts
    capacity = min(most_nodes, room // (8 * (words + 2 + is_short * SHORT_KEY_WORDS) + 4 * 4))
    table = new_table(SHORT_KEY_WORDS if is_short else words, capacity)
    queues, least_costs = new_array((layers, _COSTS), np.int32), new_array(layers, np.int64)
    for layer in range(layers):
        least_costs[layer] = _COSTS
        for slot in range(_COSTS):
            queues[layer, slot] = _NO_NODE
    return Work(
        table,
        new_array((capacity, words), np.int64) if is_short else table.rows,
        new_array((capacity, 4), np.int32),
        queues,
        least_costs,
        new_zeros(_CROWDS, np.int32),
        new_array(3, STATE),
        new_array(_MOST_STEPS, np.int32),
        new_array(words, np.int64),
        new_array(SHORT_KEY_WORDS, np.int64),
    )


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
        copy_record(states[_PARENT], states[_FIRST])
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
    copy_record(work.states[_CHILD], work.states[_PARENT])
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
def _list_win(rules: Rules, plan: Plan, work: Work, job: Job) -> None:
    """The queues are done with, so the nodes on the way to the win are made into one."""
    node, following = work.table.size[0] - 1, plain(_NO_NODE)
    while node != _START:
        work.nodes[node, _NEXT_IN_QUEUE] = following
        node, following = plain(work.nodes[node, _CAME_FROM]), node
    while following != _NO_NODE:
        _retrace(rules, plan, work, following)
        for played in range(plan.moves_played):
            add_move(job, plain(plan.played[played]))
        following = plain(work.nodes[following, _NEXT_IN_QUEUE])


@helper
def _retrace(rules: Rules, plan: Plan, work: Work, node: int) -> None:
    """Takes the first state on to the node's position, with its piles where they really are."""
    states = work.states
    copy_record(states[_PARENT], states[_FIRST])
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
    copy_record(states[_FIRST], states[_CHILD])

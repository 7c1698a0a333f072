"""A *plan* is the best way through a turn: to the exit that is best after a look at the next card."""

import math
from typing import Any, TypeAlias

from woodwave.coaching.planning.memory import LONGEST_PLAN, MEMOS, Coach
from woodwave.coaching.planning.steps import rewind
from woodwave.coaching.planning.turns import (
    NO_NODE,
    ROOT,
    look_ahead,
    search_turn,
    showing_place,
)
from woodwave.coaching.seen import is_showing
from woodwave.engine.state import Rules, State
from woodwave.solving.kernel.bits import mix
from woodwave.solving.kernel.compiler import helper, inlined, plain

Plan: TypeAlias = Any
"""A record with so many ``steps``, a ``value`` and a ``score``. With no exit, those are minus infinity."""

# An exit that the network puts this far behind the best, in log-odds, is not worth a look ahead.
_OUT_OF_CONTENTION = 0.6


@helper
def plan_for(rules: Rules, coach: Coach, state: State) -> Plan:
    """With the coach's whole effort. The record is good until the next plan is made."""
    return plan_within(rules, coach, state, coach.turn, coach.contenders)


@helper
def plan_within(rules: Rules, coach: Coach, state: State, budget: int, contenders: int) -> Plan:
    """From a search of so many positions, and a look ahead from so many of its exits."""
    coach.states[ROOT] = state
    rewind(rules, coach, coach.states[ROOT])
    key = mix(_key(rules, coach.states[ROOT]), budget << 8 | contenders) | 1
    plan = coach.plans[key >> 1 & MEMOS - 1]
    if plan.key == key:
        return plan
    plan.key, plan.value, plan.score, plan.length = key, -math.inf, -math.inf, 0
    if search_turn(rules, coach, budget) == NO_NODE:
        return plan
    for place in range(_pick_contenders(rules, coach, max(contenders, 1))):
        contender, way_out = coach.contending[place], coach.exits[place]
        # Several cards at once have too many outcomes to go through, so there the network's word stands.
        if contenders and showing_place(rules, way_out, plain(1)) < 0:
            value = _closer_look(rules, coach, way_out)
            contender.value, contender.score = value, contender.score + value - contender.value
        if contender.score > plan.score:
            plan.value, plan.score = contender.value, contender.score
            plan.length = min(contender.length, LONGEST_PLAN)
            for step in range(plan.length):
                plan.steps[step] = contender.steps[step]
    return plan


@helper
def _pick_contenders(rules: Rules, coach: Coach, most: int) -> int:
    """Copies the best exits out of the tree, best first, and returns how many."""
    for node in range(coach.node_count):
        if not is_showing(rules, coach.states[node]):
            coach.nodes[node].score = -math.inf
    least = -math.inf
    for place in range(most):
        best = plain(ROOT)
        for node in range(coach.node_count):
            if coach.nodes[node].score > coach.nodes[best].score:
                best = node
        if coach.nodes[best].score <= least:
            return place
        least = max(least, coach.nodes[best].score - _OUT_OF_CONTENTION)
        contender = coach.contending[place]
        contender.score, contender.length = coach.nodes[best].score, coach.nodes[best].steps
        contender.value = coach.nodes[best].value
        coach.exits[place], coach.nodes[best].score = coach.states[best], -math.inf
        while best != ROOT:
            if coach.nodes[best].steps <= LONGEST_PLAN:
                contender.steps[coach.nodes[best].steps - 1] = coach.nodes[best].step
            best = coach.nodes[best].parent
    return most


@inlined
def _closer_look(rules: Rules, coach: Coach, way_out: State) -> float:
    key = _key(rules, way_out) | 1
    slot = key >> 1 & MEMOS - 1
    if coach.look_keys[slot] != key:
        coach.look_keys[slot], coach.looks[slot] = key, look_ahead(rules, coach, way_out)
    return float(coach.looks[slot])


@helper
def _key(rules: Rules, state: State) -> int:
    """A hash of the state just as it lies, since the order of its piles can break a tie."""
    key = plain(0)
    for place in range(rules.cards):
        key = mix(key, plain(state.cards[place]))
    for pile in range(rules.stock + 1):
        key = mix(key, state.starts[pile] << 8 | state.hidden[pile])
    return key

"""A game of the network against the cards, and what each position on the way turned out to be worth."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodwave.coaching.planning.memory import GENERAL_FEATURES, Coach
from woodwave.coaching.planning.network import chance_of
from woodwave.coaching.planning.plans import plan_for
from woodwave.coaching.planning.steps import list_steps, take_step
from woodwave.coaching.planning.turns import (
    NO_NODE,
    ROOT,
    add_child,
    count_unseen,
    settle,
    showing_place,
    start_tree,
)
from woodwave.coaching.proofs.progress import work_left
from woodwave.coaching.seen import UNKNOWN, is_showing
from woodwave.engine.dealing import deal_into
from woodwave.engine.moves import is_won
from woodwave.engine.state import IN_SUIT, Rules, State, States, card_at, cards_in, in_order, lies_on, size
from woodwave.engine.suits import forget_suits
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.heap import heap_pop, heap_push

# TD(λ): how much of an exit's target comes from beyond the next exit.
_LAMBDA = 0.75
# Most games that are as good as decided stop early. The rest show whether they really were.
_DECIDED = 0.004
_ENDGAME_NODES = 2_000
_NO_EXIT = -1.0


class Samples(NamedTuple):
    """Positions to learn from, in a ring."""

    states: States
    targets: NDArray[np.float64]
    modes: NDArray[np.int64]
    added: NDArray[np.int64]
    """How many there have ever been."""


@helper
def play_game(
    rules: Rules, coach: Coach, number: int, consolation: float, stops_early: bool, samples: Samples
) -> float:
    """Adds the game's positions to the samples, and returns 1 for a win, 0 for a loss, or the last chance.

    A loss is worth up to ``consolation``, by how far it got, so that a network that never wins can learn.
    """
    state, first = coach.spare[0], samples.added[0]
    deal_into(rules, state, number)
    _hide(rules, coach, state)
    settle(rules, coach, state)
    at_first, outcome = _disorder(rules, state), 0.0
    while True:
        if not count_unseen(rules, coach, state):
            outcome = 1.0 if _wins_open_game(rules, coach, state) else 0.0
            break
        plan = plan_for(rules, coach, state)
        if plan.score == -np.inf:
            break
        chance = chance_of(plan.value)
        if stops_early and samples.added[0] > first and not _DECIDED < chance < 1 - _DECIDED:
            outcome = chance
            break
        # The general features tell an exit from a position on the way there, so they learn one of those too.
        on_the_way = max(0, np.random.randint(-plan.length, plan.length + 1))
        for place in range(plan.length):
            if place == on_the_way and coach.features == GENERAL_FEATURES:
                _add(samples, coach, state, _NO_EXIT)
            take_step(rules, coach, state, plain(plan.steps[place]))
        if is_showing(rules, state):
            _add(samples, coach, state, chance)
            _draw(rules, coach, state)
    target = outcome
    if not outcome:
        target = consolation * max(0.0, 1 - _disorder(rules, state) / at_first) ** 2
        if coach.features == GENERAL_FEATURES and count_unseen(rules, coach, state):
            _add(samples, coach, state, _NO_EXIT)
    _set_targets(samples, first, target)
    return outcome


@inlined
def _set_targets(samples: Samples, first: int, target: float) -> None:
    """Until now each exit's target was the network's own chance."""
    before = target
    for place in range(samples.added[0] - 1, first - 1, -1):
        slot = place % len(samples.targets)
        chance = samples.targets[slot]
        if chance == _NO_EXIT:
            samples.targets[slot] = before
        else:
            samples.targets[slot], target = target, (1 - _LAMBDA) * chance + _LAMBDA * target
            before = target


@inlined
def _add(samples: Samples, coach: Coach, state: State, chance: float) -> None:
    slot = samples.added[0] % len(samples.targets)
    samples.states[slot], samples.targets[slot], samples.modes[slot] = state, chance, coach.mode
    samples.added[0] += 1


@inlined
def _hide(rules: Rules, coach: Coach, state: State) -> None:
    if coach.ignores_suits:
        forget_suits(rules, state)
    for pile in range(rules.first_reserve, rules.stock + 1):
        hidden = size(state, pile) if pile == rules.stock else plain(state.hidden[pile])
        if pile < rules.first_column and rules.reserves_hidden:
            hidden = size(state, pile) - 1
        for place in range(hidden):
            state.cards[state.starts[pile] + place] = UNKNOWN


@inlined
def _draw(rules: Rules, coach: Coach, state: State) -> None:
    """Each card that shows is drawn afresh from those that are unseen."""
    while is_showing(rules, state):
        kind, left = 0, np.random.randint(count_unseen(rules, coach, state))
        while left >= coach.notes.unseen[kind]:
            kind, left = kind + 1, left - coach.notes.unseen[kind]
        state.cards[showing_place(rules, state, plain(0))] = kind
    settle(rules, coach, state)


@helper
def _disorder(rules: Rules, state: State) -> int:
    """A rough measure of how far off the win is."""
    outside = cards_in(state, rules.first_cell, rules.first_column) + cards_in(
        state, rules.waste, rules.stock + 1
    )
    disorder = (2 + rules.takes_cards) * outside
    for pile in range(rules.first_column, rules.waste):
        disorder += 2 * (size(state, pile) > 0) + rules.takes_cards * size(state, pile)
        for place in range(1, size(state, pile)):
            card, below = card_at(state, pile, place), card_at(state, pile, place - 1)
            disorder += 2 * (not lies_on(rules, card, below))
            disorder += 2 * (not (rules.takes_cards or in_order(IN_SUIT, card, below)))
    return int(disorder)


@helper
def _wins_open_game(rules: Rules, coach: Coach, state: State) -> bool:
    """A quick stand-in for the solver, which takes over once nothing is hidden."""
    coach.states[ROOT] = state
    start_tree(rules, coach)
    parent, waiting = plain(ROOT), plain(0)
    while not is_won(rules, coach.states[parent]):
        for place in range(list_steps(rules, coach, coach.states[parent], True, coach.steps)):
            node = add_child(rules, coach, parent, plain(coach.steps[place]))
            if node != NO_NODE:
                after = coach.states[node]
                heap_push(coach.heap, waiting, _disorder(rules, after) + 2 * work_left(rules, after), node)
                waiting += 1
        if not waiting or coach.node_count > _ENDGAME_NODES:
            return False
        parent, waiting = heap_pop(coach.heap, waiting), waiting - 1
    return True

"""How unpromising a position looks. Lower is better.

``plan.copies_ahead`` counts, for each link, the copies that are expected to go up before the card in hand.
"""

import numpy as np
from numpy.typing import NDArray

from woodwave.engine.moves import wanted_by
from woodwave.engine.state import (
    GOAL_SUITS,
    HIGHEST,
    IN_SUIT,
    Rules,
    State,
    card_at,
    cards_in,
    height,
    in_order,
    lies_on,
    next_lower,
    size,
    top,
)
from woodwave.solving.general_search.plan import CHAIN_STRIDE, LINKS, Plan, link_at
from woodwave.solving.kernel.bits import bit_length, count_bits, lowest_bit, mix
from woodwave.solving.kernel.compiler import helper, inlined, plain

LOCKED = 2**40
"""The cost of a position whose reserve can never be cleared."""
# A card one rank higher is taken to be needed this many turns of the stock later.
_TURNS_PER_RANK = 2


@helper
def cost(rules: Rules, plan: Plan, state: State) -> int:
    """The sum of the features, each times its weight."""
    total, wanted = _foundation_cost(rules, plan, state)
    in_columns = 0
    for place in range(cards_in(state, rules.first_column, rules.waste)):
        in_columns |= 1 << link_at(plan, state, rules.first_column, place)
    left = size(state, rules.stock)
    missing, stranded = ~(in_columns | plan.coming_soon[left]), ~(in_columns | plan.to_come[left])
    total += plan.opening * count_bits(wanted) + plan.opening_missing * count_bits(wanted & missing)
    total += plan.cell_card * cards_in(state, rules.first_cell, rules.first_reserve) + plan.stock_card * left
    total += plan.reserve_card * cards_in(state, rules.first_reserve, rules.first_column)
    if rules.reserves_only_up and rules.first_reserve < rules.first_column:
        total += _reserve_cost(rules, plan, state, wanted, missing)
    total += _column_cost(rules, plan, state, wanted)
    if rules.redeal:
        return int(total + plan.waste_card * size(state, rules.waste))
    return int(total + _waste_cost(rules, plan, state, stranded))


@inlined
def _lower(link: int) -> int:
    """A bit for each link that comes before this one in its chain."""
    return (1 << link) - (1 << link - link % CHAIN_STRIDE)


@inlined
def _gap(link: int, wanted: int) -> int:
    """A bit for each link that the nearest foundation needs before it takes this one."""
    nearest = bit_length(wanted & (_lower(link) | 1 << link))
    return _lower(link) & -(1 << max(nearest - 1, 0))


@inlined
def _ready_at(plan: Plan, link: int) -> int:
    return plain(plan.ready_at[link, min(plan.copies_ahead[link], plan.copies - 1)])


@inlined
def _foundation_cost(rules: Rules, plan: Plan, state: State) -> tuple[int, int]:
    """Counts the cards that are up. Also returns a bit for each link that fits a foundation."""
    for link in range(LINKS):
        plan.copies_ahead[link] = 0
    heights = squares = wanted = plain(0)
    for pile in range(rules.first_cell if rules.takes_cards else 0):
        held = size(state, pile)
        heights += held
        squares += held * held
        first = link_at(plan, state, pile, plain(0)) if held else 0
        for link in range(first, first + held):
            plan.copies_ahead[np.uint64(link)] += 1
        fitting = wanted_by(rules, state, pile) if held <= HIGHEST else 0
        while fitting:
            wanted |= 1 << plan.link_of[lowest_bit(fitting)]
            fitting &= fitting - 1
    return plan.foundation_spread * (squares - heights * heights // max(rules.first_cell, 1)), wanted


@inlined
def _reserve_cost(rules: Rules, plan: Plan, state: State, wanted: int, missing: int) -> int:
    """For a first reserve whose cards can only go up. Each needs as many copies of every lower link."""
    held, left = size(state, rules.first_reserve), size(state, rules.stock)
    total, free_at = 0, left
    for place in range(held - 1, -1, -1):
        link = link_at(plan, state, rules.first_reserve, place)
        copy, gap = plan.copies_ahead[link], _gap(link, wanted)
        free_at = min(free_at, _ready_at(plan, link))
        total += plan.reserve_gap * count_bits(gap) + plan.reserve_wait * (left - free_at)
        if place == held - 1:
            total += plan.reserve_top_gap * count_bits(gap)
            total += plan.reserve_top_missing * count_bits(gap & missing)
        excess = copy + 1 - plan.allowance[place]
        if excess > 0 and plan.tests_reserve:
            return LOCKED
        if plan.allowance[place] < plan.copies:
            total += plan.reserve_copy * copy + plan.reserve_last_chance * max(excess + 1, 0) ** 2
        for lower in range(link - link % CHAIN_STRIDE, link + 1):
            plan.copies_ahead[lower] = max(plan.copies_ahead[lower], copy + 1)
    return total


@inlined
def _column_cost(rules: Rules, plan: Plan, state: State, wanted: int) -> int:
    order = IN_SUIT if rules.takes_suits or rules.goal == GOAL_SUITS else rules.column_order
    total = accepted = plain(0)
    for pile in range(rules.first_column, rules.waste):
        held = size(state, pile)
        if not held:
            continue
        total += plan.column_in_use + plan.column_card * held + plan.column_face_down * state.hidden[pile]
        total += plan.column_depth * state.hidden[pile] * state.hidden[pile]
        total += plan.column_bottom_gap * count_bits(_gap(link_at(plan, state, pile, plain(0)), wanted))
        accepted |= next_lower(rules.column_order, top(state, pile))
        lowest = HIGHEST
        for place in range(held):
            card, link = card_at(state, pile, place), link_at(plan, state, pile, place)
            if place and not in_order(order, card, card_at(state, pile, place - 1)):
                total += plan.column_break
            total += plan.column_blocker * (height(card) > lowest)
            total += plan.column_over_wanted * (wanted >> link & 1) * (held - 1 - place)
            lowest = min(lowest, height(card))
            plan.copies_ahead[link] += 1
    return int(total + plan.accepted * count_bits(accepted) // 2)


@inlined
def _waste_cost(rules: Rules, plan: Plan, state: State, stranded: int) -> int:
    """From the top down. A card is *due* when it could go up if nothing covered it."""
    held, left, reserve = size(state, rules.waste), size(state, rules.stock), rules.first_reserve
    needed = 0
    if rules.reserves_only_up and reserve < rules.first_column and size(state, reserve):
        needed = _lower(plain(plan.link_of[top(state, reserve)]))
    total = covering = previous_due = plain(0)
    for place in range(held - 1, -1, -1):
        card, link = card_at(state, rules.waste, place), link_at(plan, state, rules.waste, place)
        behind = max(plan.copies - 1 - plan.copies_ahead[link], 0)
        due = left - min(_ready_at(plan, link), left) + _TURNS_PER_RANK * height(card)
        total += plan.waste_card + plan.waste_lowness * (HIGHEST - height(card))
        higher = covering >> link + 1 & (1 << HIGHEST - height(card)) - 1
        total += plan.waste_inversion * count_bits(higher) * (behind + 1) >> 1
        total += plan.waste_step_back * max(0, previous_due - due)
        total += plan.waste_under_reserve * (needed >> link & 1) * behind
        if place:
            under = card_at(state, rules.waste, place - 1)
            total += plan.waste_run * (lies_on(rules, card, under) or lies_on(rules, under, card))
        covering |= 1 << link
        previous_due = due
        plan.copies_ahead[link] += 1
    return int(total + plan.waste_stranded * count_bits(covering & stranded))


@helper
def crowding_cost(rules: Rules, plan: Plan, state: State, crowds: NDArray[np.int32]) -> int:
    """Counts the position in, and charges it for those like it, so that no one plan takes all the time."""
    progress = 0 if rules.redeal else size(state, rules.stock)
    for pile in range(rules.first_cell):
        progress += mix(plain(1), plain(top(state, pile)))
    for pile in range(rules.first_reserve, rules.waste):
        dealt = size(state, pile) if pile < rules.first_column else state.hidden[pile]
        progress += mix(plain(2), plain(dealt))
    all_but_columns = progress
    for place in range(cards_in(state, rules.waste, rules.stock + rules.redeal)):
        all_but_columns = 67 * all_but_columns + card_at(state, rules.waste, place)
    total = plan.same_progress * _join_crowd(crowds, mix(plain(3), progress))
    return int(total + plan.same_but_columns * _join_crowd(crowds, mix(plain(4), all_but_columns)))


@inlined
def _join_crowd(crowds: NDArray[np.int32], digest: int) -> int:
    """The logarithm of the crowd's size. A hash collision only costs."""
    slot = digest & len(crowds) - 1
    crowds[slot] += 1
    return bit_length(crowds[slot] - 1)

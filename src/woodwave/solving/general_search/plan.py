"""All that one search knows beyond the rules, as a record that compiled code passes as one pointer.

A *link* is a card as the foundations see it: sixteen times its chain, plus its height. A *chain* is a suit,
or one of the two ways to alternate colours.
"""

from typing import Any, TypeAlias

import numpy as np

from woodwave.engine.state import (
    ALTERNATING,
    MOST_CARDS,
    MOST_PILES,
    SUIT_LENGTH,
    Rules,
    State,
    card_at,
    height,
    is_red,
    lies_on,
    size,
    suit,
)
from woodwave.solving.general_search.tuning import ATTEMPT, ATTEMPT_FIELDS, PackedAttempt
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.memory import copy_record, new_zeros, record_in

Plan: TypeAlias = Any
"""A record of type ``_PLAN``, which begins as an ``ATTEMPT``."""

CHAIN_STRIDE = 16
LINKS = 4 * CHAIN_STRIDE
_MOST_COPIES = 8
_SOON = 6
# A step may go round the stock once for each card that it sends up.
_LONGEST_STEP = (MOST_CARDS + 2) ** 2

_PLAN = np.dtype(
    [
        *ATTEMPT_FIELDS,
        ("copies", np.int64),
        ("link_of", np.int8, 4 * SUIT_LENGTH),
        # By the size of the stock: the links that it holds, and those among its next few cards.
        ("to_come", np.int64, MOST_CARDS + 1),
        ("coming_soon", np.int64, MOST_CARDS + 1),
        # By link and copy: how far the stock must have shrunk before that copy can go up.
        ("ready_at", np.int8, (LINKS, 2 * _MOST_COPIES)),
        # By place in the first reserve: how many copies of that card can be up while those under it are not.
        ("allowance", np.int8, MOST_CARDS),
        # Scratch space.
        ("copies_ahead", np.int8, LINKS),
        *((name, np.int64) for name in ("fitting", "worth_sending", "worth_fetching", "lingering")),
        ("pile_order", np.int64, MOST_PILES),
        ("moves_played", np.int64),
        ("played", np.int32, _LONGEST_STEP),
    ],
    align=True,
)
PLAN_BYTES = _PLAN.itemsize


@helper
def new_plan(rules: Rules, start: State, attempt: PackedAttempt) -> Plan:
    """The plan for a search from that state."""
    words = new_zeros(PLAN_BYTES // 8, np.int64)
    copy_record(record_in(words, ATTEMPT), attempt)
    plan = record_in(words, _PLAN)
    plan.sorts_piles = plan.sorts_piles or (plan.sorts_tidy_piles and _is_tidy(rules, start))
    alternates = rules.foundation_order == ALTERNATING
    plan.copies = 4 * rules.decks // (2 if alternates else rules.suits)
    for card in range(4 * SUIT_LENGTH):
        chain = (height(card) + is_red(card)) % 2 if alternates else suit(card)
        plan.link_of[card] = CHAIN_STRIDE * chain + height(card)
    _set_allowances(rules, plan, start)
    _forecast(rules, plan, start)
    return plan


@inlined
def link_at(plan: Plan, state: State, pile: int, place: int) -> int:
    """That of the card so far from the pile's bottom, or from the stock's top."""
    return plain(plan.link_of[card_at(state, pile, place)])


@helper
def _is_tidy(rules: Rules, start: State) -> bool:
    for pile in range(rules.first_column, rules.waste):
        if start.hidden[pile]:
            return False
        for place in range(1, size(start, pile)):
            if not lies_on(rules, card_at(start, pile, place), card_at(start, pile, place - 1)):
                return False
    return True


@helper
def _set_allowances(rules: Rules, plan: Plan, start: State) -> None:
    buried = plan.copies_ahead
    for place in range(size(start, rules.first_reserve)):
        link, most = link_at(plan, start, rules.first_reserve, place), plain(0)
        for lower in range(link - link % CHAIN_STRIDE, link):
            most = max(most, plain(buried[lower]))
        plan.allowance[place] = plan.copies - most
        buried[link] += 1


@helper
def _forecast(rules: Rules, plan: Plan, start: State) -> None:
    """Only a stock that is gone through once follows the forecast."""
    later, held = plan.copies_ahead, size(start, rules.stock)
    for link in range(LINKS):
        later[link] = 0
        for copy in range(2 * _MOST_COPIES):
            plan.ready_at[link, copy] = MOST_CARDS
    for left in range(held):
        link = link_at(plan, start, rules.stock, held - 1 - left)
        plan.to_come[left + 1] = plan.to_come[left] | 1 << link
        for soon in range(left + 1, min(left + _SOON, held) + 1):
            plan.coming_soon[soon] |= 1 << link
        later[link] += 1
        plan.ready_at[link, plan.copies - later[link]] = left
    for link in range(LINKS):
        for copy in range(2 * _MOST_COPIES if link % CHAIN_STRIDE else 0):
            plan.ready_at[link, copy] = min(plan.ready_at[link, copy], plan.ready_at[link - 1, copy])

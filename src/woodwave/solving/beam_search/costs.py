"""A position's cost is a sum over its cards, so one look at it prices all its moves without making them."""

from typing import Any, TypeAlias

import numpy as np

from woodwave.engine.moves import count_of, source_of, target_of, wanted_by_foundations
from woodwave.engine.state import (
    HIGHEST,
    MOST_CARDS,
    MOST_PILES,
    NO_CARD,
    Rules,
    State,
    card_at,
    height,
    lies_on,
    next_higher,
    size,
    suit,
    top,
)
from woodwave.solving.beam_search.weights import Weights
from woodwave.solving.kernel.bits import count_bits
from woodwave.solving.kernel.compiler import helper, inlined, plain

Appraisal: TypeAlias = Any
"""A record of type ``APPRAISAL``: the weights, and what ``appraise`` found in the last position."""

_CLUBS = 0x1111111111111
_SOON = 4
APPRAISAL = np.dtype(
    [
        *((name, np.int64) for name in Weights._fields),
        # The outline is a hash of the breaks. Moves that can be undone leave it as it is.
        *((name, np.int64) for name in ("cost", "outline", "gaps", "wanted_up", "to_come", "holders")),
        # By pile: a bit for each card that it holds, one for each that it holds twice, and its breaks.
        *((name, np.int64, MOST_PILES) for name in ("held", "held_twice", "breaks")),
        # By place in ``State.cards``: that card's share of the cost and of the outline.
        *((name, np.int64, MOST_CARDS) for name in ("card_costs", "card_marks")),
    ]
)


def new_appraisal(weights: Weights) -> Appraisal:
    """One that has seen no position yet."""
    record = np.zeros(1, APPRAISAL)
    record.view(np.int64)[: len(weights)] = weights
    return record.view(np.recarray)[0]


@helper
def foresee(rules: Rules, appraisal: Appraisal, state: State) -> None:
    """Notes what the stock will bring, for all positions whose stock is this one's."""
    appraisal.to_come = appraisal.holders = 0
    for place in range(size(state, rules.stock)):
        card = card_at(state, rules.stock, place)
        appraisal.to_come |= 1 << card
        if place < _SOON:
            appraisal.holders |= next_higher(rules.column_order, card)


@helper
def appraise(rules: Rules, appraisal: Appraisal, state: State) -> None:
    """Fills in the appraisal."""
    appraisal.wanted_up = wanted_by_foundations(rules, state)
    total = outline = gaps = plain(0)
    for pile in range(rules.first_column, rules.stock):
        held = twice = breaks = plain(0)
        below = plain(NO_CARD)
        for place in range(np.uint64(state.starts[pile]), np.uint64(state.starts[pile + 1])):
            card = plain(state.cards[place])
            if pile == rules.waste:
                cost, is_break = _waste_cost(appraisal, card, held, twice), True
            else:
                cost = _column_cost(rules, appraisal, card, below, held, twice, breaks)
                is_break = below != NO_CARD and not lies_on(rules, card, below)
            mark = (card * 64 + below + 99) ** 3 if is_break else 0
            appraisal.card_costs[place], appraisal.card_marks[place] = cost, mark
            total += cost
            outline += mark
            breaks += is_break
            twice |= held & 1 << card
            held |= 1 << card
            below = card
        appraisal.held[pile], appraisal.held_twice[pile], appraisal.breaks[pile] = held, twice, breaks
        if pile != rules.waste:
            gaps += below == NO_CARD
            total += _top_cost(appraisal, below)
    appraisal.cost, appraisal.outline, appraisal.gaps = total + _gaps_cost(appraisal, gaps), outline, gaps


@inlined
def after_move(rules: Rules, appraisal: Appraisal, state: State, move: int) -> tuple[int, int]:
    """The cost and the outline, but for whatever the move sets off."""
    source, target = source_of(move), target_of(move)
    left = size(state, source) - count_of(move)
    place = state.starts[source] + left
    cost, gaps = appraisal.cost - appraisal.card_costs[place], appraisal.gaps
    if source != rules.waste:
        gaps += left == 0
        cost -= _top_cost(appraisal, top(state, source))
        cost += _top_cost(appraisal, plain(state.cards[place - 1]) if left else NO_CARD)
    if target >= rules.first_column:
        gaps -= size(state, target) == 0
        cost += _landing_cost(rules, appraisal, state, plain(state.cards[place]), target)
        cost += _top_cost(appraisal, top(state, source)) - _top_cost(appraisal, top(state, target))
    cost += _gaps_cost(appraisal, gaps) - _gaps_cost(appraisal, appraisal.gaps)
    return cost, appraisal.outline - appraisal.card_marks[place]


@inlined
def after_stock(rules: Rules, appraisal: Appraisal, state: State) -> int:
    """The cost once the stock has been used."""
    cost: int = appraisal.cost
    if not rules.stock_to_columns:
        card = card_at(state, rules.stock, min(rules.turn, size(state, rules.stock)) - 1)
        return cost + _waste_cost(
            appraisal, card, appraisal.held[rules.waste], appraisal.held_twice[rules.waste]
        )
    for place in range(min(rules.waste - rules.first_column, size(state, rules.stock))):
        column = rules.first_column + place
        if size(state, column) or rules.over_gaps:
            cost += _landing_cost(rules, appraisal, state, card_at(state, rules.stock, place), column)
        else:
            cost += appraisal.fill
    return cost


@helper
def _landing_cost(rules: Rules, appraisal: Appraisal, state: State, card: int, column: int) -> int:
    held, twice, breaks = appraisal.held[column], appraisal.held_twice[column], appraisal.breaks[column]
    return _column_cost(rules, appraisal, card, top(state, column), held, twice, breaks)


@inlined
def _column_cost(
    rules: Rules, weights: Appraisal, card: int, below: int, held: int, twice: int, breaks: int
) -> int:
    if below == NO_CARD:
        return int(weights.bottom + weights.bottom_height * height(card))
    lower = (1 << 4 * height(card)) - 1
    blocked = lower & _CLUBS << suit(card)
    if card + 4 == below:
        over_break = weights.in_suit_over_break * (breaks > 0)
        return int(weights.in_suit + over_break + weights.in_suit_blocked * count_bits(held & blocked))
    if lies_on(rules, card, below):
        return int(weights.off_suit + weights.off_suit_over_break * (breaks > 0))
    return int(
        weights.broken
        + weights.broken_height * height(card)
        + weights.first_break * (breaks == 0)
        + weights.second_break * (breaks == 1)
        + weights.rising * (height(card) > height(below))
        + weights.king * (height(card) == HIGHEST)
        + weights.blocked * count_bits(held & blocked)
        + weights.blocked_twice * count_bits(twice & blocked)
        + weights.lower * count_bits(held & lower)
        + weights.holder * count_bits(held & next_higher(rules.column_order, card))
        + weights.wanted * count_bits(held & weights.wanted_up)
    )


@inlined
def _waste_cost(weights: Appraisal, card: int, held: int, twice: int) -> int:
    lower = (1 << 4 * height(card)) - 1
    blocked = lower & _CLUBS << suit(card)
    return int(
        weights.waste
        + weights.waste_height * height(card)
        + weights.waste_twin * (held >> card & 1)
        + weights.waste_twin_to_come * (weights.to_come >> card & 1)
        + weights.waste_blocked * count_bits(held & blocked)
        + weights.waste_blocked_twice * count_bits(twice & blocked)
        + weights.waste_lower * count_bits(held & lower) // 4
        + weights.waste_wanted * count_bits(held & weights.wanted_up)
    )


@inlined
def _top_cost(weights: Appraisal, card: int) -> int:
    return int(-weights.awaited * (card == NO_CARD or weights.holders >> card & 1 != 0))


@inlined
def _gaps_cost(weights: Appraisal, gaps: int) -> int:
    return int(-weights.first_gap * (gaps > 0) - weights.second_gap * (gaps > 1))

"""How far a position looks from a win. This only orders the search, so no verdict depends on it."""

import numpy as np
from numpy.typing import NDArray

from woodwave.solving.kernel.bits import count_bits, lowest_bit, mix
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.freecell.cards import (
    CARDS,
    NO_CARD,
    SUITS,
    builders,
    fitting,
    rank_of,
)
from woodwave.solving.searches.freecell.state import (
    BENEATH,
    COLUMN,
    COLUMNS,
    LOWEST_BENEATH,
    ROW,
    RUN_BASE,
    SAME_SUIT_BENEATH,
    State,
    card_in,
    columns_with,
)
from woodwave.solving.searches.freecell.variant import Variant
from woodwave.solving.searches.freecell.weights import Weights

# The rows of the table of costs: for a run's base, and for each card built on it. A base that is the bottom
# of its column has the card's own place, and a loose one is ``_LOOSE`` places further on.
_BASE, _EACH_BUILT = range(2)
_LOOSE = NO_CARD + 1
COSTS_SHAPE = (2, 2 * _LOOSE)
_KING = 12
_HIGH_RANK = 8

_COUNTERS = 1024
CROWDS_SHAPE = (2, _COUNTERS)


@helper
def price_runs(state: State, variant: Variant, start: Words, weights: Weights, costs: Words) -> None:
    """Works out, once for a search, what a run costs on each card, with all that lies beneath it."""
    costs[_BASE, NO_CARD] = costs[_EACH_BUILT, NO_CARD] = 0
    for card in range(CARDS):
        costs[_BASE, card] = _bottom_cost(card, weights)
        costs[_EACH_BUILT, card] = weights.built_on_bottom
    for column in range(variant.columns):
        base = card_in(state.bases, column)
        while base != NO_CARD and state.loose >> base & 1:
            costs[_BASE, _LOOSE + base] = _pile_cost(base, state.loose, start, weights)
            blocks = start[LOWEST_BENEATH, base] < rank_of(base)
            costs[_EACH_BUILT, _LOOSE + base] = weights.built_on_blocker if blocks else weights.built_on_loose
            base = start[RUN_BASE, start[BENEATH, base]]


@helper
def _pile_cost(card: int, loose: int, start: Words, weights: Weights) -> int:
    cost = 0
    while start[BENEATH, card] != NO_CARD:
        excess = max(rank_of(card) - start[LOWEST_BENEATH, card], 0)
        if loose >> card & 1:
            cost += weights.loose + weights.blocker * (excess > 0) + weights.excess * excess
        else:
            cost += weights.built_on_blocker if excess else weights.built_on_loose
        cost += weights.blocks_suit * (start[SAME_SUIT_BENEATH, card] > 0)
        card = start[BENEATH, card]
    return cost + _bottom_cost(card, weights)


@helper
def _bottom_cost(card: int, weights: Weights) -> int:
    return weights.low_bottom * (_KING - rank_of(card)) + weights.bottom * (rank_of(card) < _KING)


@inlined
def score(state: State, variant: Variant, start: Words, weights: Weights, costs: Words) -> int:
    """Less is better."""
    total = bases = 0
    # A loop of a fixed length is unrolled, which is faster.
    for column in range(COLUMNS):
        if column >= variant.columns:
            break
        base = card_in(state.bases, column)
        place = base + _LOOSE * (state.loose >> base & 1)
        built = rank_of(base) - rank_of(card_in(state.tops, column))
        total += costs[_BASE, place] + costs[_EACH_BUILT, place] * built
        bases |= 1 << base
    gaps = count_bits(columns_with(state.tops, plain(NO_CARD)))
    room = variant.cells - count_bits(state.cells) + gaps
    wanted = builders(state.exposed, variant.colour)
    total += _burial(state, start, weights)
    total += weights.in_play * (CARDS - count_bits(state.home))
    total += (
        weights.no_room * (room == 0) + weights.little_room * (room <= 1) + weights.some_room * (room <= 2)
    )
    total += weights.held * count_bits(state.cells) + weights.held_high * count_bits(
        state.cells >> _HIGH_RANK * SUITS
    )
    total += weights.held_stuck * count_bits(state.cells & ~wanted)
    return total - weights.gap * gaps - weights.movable * count_bits(bases & state.loose & wanted)


@inlined
def _burial(state: State, start: Words, weights: Weights) -> int:
    """The cost of the cards that cover those that the foundations take next."""
    total, weight = 0, weights.over_lowest
    buried = fitting(state.home) & ~(state.cells | state.exposed)
    while buried:
        card = lowest_bit(buried)
        buried &= buried - 1
        column = start[COLUMN, card]
        base = card_in(state.bases, column)
        above = (start[ROW, base] - start[ROW, card]) * (state.loose >> base & 1)
        depth = (above + rank_of(base) - rank_of(card_in(state.tops, column))) * (above > 0)
        total += weight * depth
        weight = weights.over_next
    return total


@inlined
def crowding(state: State, weights: Weights, crowds: NDArray[np.int32]) -> int:
    """A cost that grows with each position that has got just as far, so that a dead end is soon left.

    Positions are counted by which cards are home or loose, and by how many. Counters are shared, not exact.
    """
    cards = mix(state.home, state.loose << 5) & _COUNTERS - 1
    counts = CARDS * count_bits(state.loose) + count_bits(state.home) & _COUNTERS - 1
    crowds[0, cards] += 1
    crowds[1, counts] += 1
    return weights.same_cards * plain(crowds[0, cards]) + (
        weights.same_counts * plain(crowds[1, counts]) >> 2
    )

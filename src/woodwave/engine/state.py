"""A description and a position as NumPy records, which compiled code passes as one pointer each.

A card is four times its height above the base, plus its suit's place in ``CDHS``. A pile is its place in
``Game.piles``, but the waste and the stock are always there, as the last two.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from woodwave.rules.description import MOST_CELLS, MOST_COLUMNS, MOST_RESERVES
from woodwave.solving.kernel.compiler import helper, inlined

Rules: TypeAlias = Any
"""A record of type ``RULES``."""
State: TypeAlias = Any
"""A record of type ``STATE``."""
States: TypeAlias = NDArray[Any]
"""An array of them. ``states[1] = states[0]`` makes a copy."""

MOST_CARDS = 104
_MOST_FOUNDATIONS = 8
MOST_PILES = _MOST_FOUNDATIONS + MOST_CELLS + MOST_RESERVES + MOST_COLUMNS + 2
SUIT_LENGTH = 13
HIGHEST = SUIT_LENGTH - 1
NO_CARD = NO_PILE = -1

GOAL_FOUNDATIONS, GOAL_COLUMNS, GOAL_SUITS = range(3)
LIFT_CARD, LIFT_RUN, LIFT_SUIT_RUN, LIFT_SUPERMOVE, LIFT_ANY = range(5)
GAP_ANY, GAP_KING, GAP_WASTE, GAP_NONE = range(4)
DEALT_NONE, DEALT_ONE, DEALT_ALL = range(3)
# An order has four bits for each suit, which are the suits that may lie next to it.
IN_SUIT, ALTERNATING, ANY_SUIT = 0x8421, 0x6996, 0xFFFF
BASE_CARDS = 0xF

_NUMBERS = """
    decks suits cards goal first_cell first_reserve first_column waste stock
    foundation_order column_order builders lift gap turn refills foundations_dealt dealt_cards
"""
_FLAGS = """
    drawn_base takes_cards takes_suits take_back reserves_hidden reserves_only_up reserves_build
    stock_to_columns redeal over_gaps
"""
RULES = np.dtype(
    [
        *((name, np.int64) for name in _NUMBERS.split()),
        *((name, np.bool_) for name in _FLAGS.split()),
        ("refill_from", np.int8, 3),
        ("dealt_to", np.int8, MOST_CARDS),
        ("dealt_hidden", np.int8, MOST_PILES),
    ],
    align=True,
)
"""``builders`` is how many cards of the pack can lie on any one. ``dealt_to`` has a pile for each card that
is dealt, and ``refill_from`` has ``refills`` piles."""

STATE = np.dtype(
    [
        ("cards", np.int8, MOST_CARDS),
        ("starts", np.int8, MOST_PILES + 1),
        ("hidden", np.int8, MOST_PILES),
        ("base", np.int8),
    ]
)
"""The piles lie end to end in ``cards``, each from its bottom. The stock alone lies from its top, so turning
it only moves the place where it starts. ``hidden`` counts each column's face-down cards."""


@inlined
def height(card: int) -> int:
    """The rank counted from the base, from 0."""
    return card >> 2


@inlined
def suit(card: int) -> int:
    """The suit's place in ``CDHS``."""
    return card & 3


@inlined
def is_red(card: int) -> bool:
    """Whether it is a diamond or a heart."""
    return (card + 1) & 2 != 0


@inlined
def next_lower(order: int, card: int) -> int:
    """A bit for each card that comes just below this one in the order."""
    return (order >> 4 * suit(card) & 0xF) << 4 * height(card) >> 4


@inlined
def next_higher(order: int, card: int) -> int:
    """A bit for each card that comes just above this one in the order."""
    return (order >> 4 * suit(card) & 0xF) << 4 * height(card) + 4


@inlined
def in_order(order: int, lower: int, higher: int) -> bool:
    """Whether the one comes just below the other."""
    return next_lower(order, higher) >> lower & 1 != 0


@inlined
def lies_on(rules: Rules, card: int, below: int) -> bool:
    """Whether the card may lie on the other in a column."""
    return in_order(rules.column_order, card, below)


@inlined
def cards_in(state: State, first_pile: int, end_pile: int) -> int:
    """How many cards a range of piles holds."""
    return int(state.starts[end_pile] - state.starts[first_pile])


@inlined
def size(state: State, pile: int) -> int:
    """How many cards the pile holds."""
    return cards_in(state, pile, pile + 1)


@inlined
def card_at(state: State, pile: int, place: int) -> int:
    """The card so far from the pile's bottom, or from the stock's top."""
    return int(state.cards[state.starts[pile] + place] + 0)


@inlined
def top(state: State, pile: int) -> int:
    """The card that nothing covers, or ``NO_CARD``. Not for the stock."""
    held = size(state, pile)
    return card_at(state, pile, held - 1) if held else NO_CARD


@helper
def transfer(state: State, source: int, target: int, count: int) -> None:
    """Carries the top cards of one pile to another, in their order. No rule is checked."""
    cards, starts = state.cards, state.starts
    source_end, target_end = starts[source + 1], starts[target + 1]
    if source < target:
        for _ in range(count):
            card = cards[source_end - count]
            for place in range(source_end - count, target_end - 1):
                cards[np.uint64(place)] = cards[np.uint64(place + 1)]
            cards[target_end - 1] = card
        for pile in range(source + 1, target + 1):
            starts[np.uint64(pile)] -= count
    else:
        for _ in range(count):
            card = cards[source_end - 1]
            for place in range(source_end - 1, target_end, -1):
                cards[np.uint64(place)] = cards[np.uint64(place - 1)]
            cards[target_end] = card
        for pile in range(target + 1, source + 1):
            starts[np.uint64(pile)] += count

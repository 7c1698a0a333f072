"""Canfield as a player sees it. A card is thirteen times its suit plus its height above the base."""

import numpy as np

from woodwave.coaching.planning.state import KINDS, OWN, State, at
from woodwave.rules.cards import RED_SUITS, SUIT_LENGTH, SUITS
from woodwave.solving.kernel.compiler import inlined

COLUMNS = 4
CARDS_A_TURN = 3
NO_CARD = KINDS

UP = OWN
"""For each suit, its cards on the foundation. A fifth never wants ``NO_CARD``."""
IN_RESERVE = UP + len(SUITS) + 1
RESERVE_TOP = IN_RESERVE + 1
"""``NO_CARD`` if the reserve is empty, or its top card is about to show."""
TOPS = RESERVE_TOP + 1
LENGTHS = TOPS + COLUMNS
UNDER = LENGTHS + COLUMNS
"""For each card in a column, what it lies on, or ``NO_CARD``."""
IN_WASTE = UNDER + KINDS
IN_TALON = IN_WASTE + 1
UNSEEN_STOCK = IN_TALON + 1
TALON = UNSEEN_STOCK + 1
"""The waste from its bottom, then the stock from its top if that has been seen."""

IS_RED = np.array([SUITS[card // SUIT_LENGTH] in RED_SUITS for card in range(KINDS)])
# For each card, the two that it can lie on in a column.
PARENTS = np.array(
    [
        [
            suit * SUIT_LENGTH + card % SUIT_LENGTH + 1
            if card % SUIT_LENGTH < SUIT_LENGTH - 1
            else NO_CARD + 1
            for suit in range(len(SUITS))
            if IS_RED[suit * SUIT_LENGTH] != IS_RED[card]
        ]
        for card in range(KINDS)
    ]
)


@inlined
def distance(state: State, card: int) -> int:
    """How many cards must go up before this one. Negative if it is up, and for ``NO_CARD``."""
    return card % SUIT_LENGTH - at(state, UP + card // SUIT_LENGTH)


@inlined
def waste_top(state: State) -> int:
    """The card, or ``NO_CARD``."""
    return at(state, TALON + at(state, IN_WASTE) - 1) if state[IN_WASTE] else NO_CARD


@inlined
def accepts(state: State, column: int, card: int) -> bool:
    """Whether the card can go on that column. There is a gap only once the reserve is gone."""
    top = at(state, TOPS + column)
    return top == NO_CARD or top == PARENTS[card, 0] or top == PARENTS[card, 1]


@inlined
def is_playable(state: State, card: int) -> bool:
    """Whether a foundation or a column would take the card."""
    takers = int(distance(state, card) == 0)
    for column in range(COLUMNS):
        takers += accepts(state, column, card)
    return takers > 0

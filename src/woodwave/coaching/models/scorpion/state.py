"""Scorpion as a player sees it. A card is thirteen times its suit plus its rank from 0."""

from woodwave.coaching.planning.state import KINDS, OWN, UNSEEN, State, at
from woodwave.rules.cards import SUIT_LENGTH
from woodwave.solving.kernel.compiler import inlined

COLUMNS = 7
STOCK_SIZE = 3
FLOOR = KINDS
"""Plus a column's number: what its lowest face-up card lies on, and its top if it has no such card."""

UNDER = OWN
"""For each face-up card, what it lies on."""
TOPS = UNDER + KINDS
FACE_DOWN = TOPS + COLUMNS
IN_STOCK = FACE_DOWN + COLUMNS


@inlined
def is_king(card: int) -> bool:
    """Any other card goes on the next number up, its *parent*."""
    return card % SUIT_LENGTH == SUIT_LENGTH - 1


@inlined
def is_gap(state: State, column: int) -> bool:
    """Whether the column is empty."""
    return at(state, TOPS + column) >= FLOOR and not state[FACE_DOWN + column]


@inlined
def column_of(state: State, card: int) -> int:
    """For a face-up card."""
    while card < FLOOR:
        card = at(state, UNDER + card)
    return card - FLOOR


@inlined
def is_home(state: State, card: int) -> bool:
    """Whether a card lies where it will end: on its parent or, for a king, on the table."""
    if state[UNSEEN + card]:
        return False
    under = at(state, UNDER + card)
    if is_king(card):
        return under >= FLOOR and not state[FACE_DOWN + under - FLOOR]
    return under == card + 1

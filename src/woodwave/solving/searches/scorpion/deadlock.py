"""Proves a position lost because some card can never move."""

from woodwave.solving.kernel.bits import lowest_bit
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.scorpion.board import (
    FLOORS,
    Links,
    View,
    in_the_way,
)
from woodwave.solving.searches.suit_bits import KINGS


@helper
def is_deadlocked(view: View, links: Links, face_down: int) -> bool:
    """Whether some loose card is stuck even in an easier game, in which no move ever hinders another.

    There, a card can move once its target and, if it is face down, the card itself have been uncovered,
    and once some card between the two has moved, if the target is above it. The stock covers nothing.
    Each of these must also happen in the real game, so a card that is stuck here is stuck there.
    """
    # A card that lies on the next of its suit never leaves it, so that one would never turn over.
    if face_down & view.placed << 1:
        return True
    in_columns = view.loose | view.placed
    cleared = view.uncovered | ~(in_columns | FLOORS)
    waiting = view.loose
    while waiting:
        ready = waiting & (cleared | ~face_down) & _having_a_target(cleared)
        before = waiting
        while ready:
            card = lowest_bit(ready)
            ready &= ready - 1
            between = in_the_way(card, links) if in_columns >> card + 1 & 1 else 0
            if not between or between & view.loose & ~waiting:
                waiting ^= 1 << card
                cleared |= 1 << links.support[card]
        if waiting == before:
            return True
    return False


@helper
def _having_a_target(cleared: int) -> int:
    return cleared >> 1 & ~KINGS | (KINGS if cleared & FLOORS else 0)

"""What happens by itself after a move: gaps are refilled and cards go up, in the order that the rules give.

A gap that must be filled from the stock interrupts this. The state then *awaits a draw*: the next layer turns
the card onto the empty waste, and building goes on from there. ``left`` is the size of the stock.
"""

from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.wood.columns import EMPTY, LENGTH, TOP
from woodwave.solving.searches.wood.deal import Deal
from woodwave.solving.searches.wood.links import is_safe
from woodwave.solving.searches.wood.moves import FILL, FOUNDATION, NO_MOVE, PILE_BITS, RESERVE, WASTE, play
from woodwave.solving.searches.wood.state import (
    COLUMNS,
    NO_CARD,
    PILES,
    State,
    column_at,
    openings,
    pile_at,
    reserve_size,
    waste_top,
)


@helper
def build(deal: Deal, state: State, left: int) -> State:
    """The state once nothing more happens by itself."""
    while True:
        move = automatic_move(deal, state, left)
        if move == NO_MOVE:
            return state
        state = play(deal, state, move)


@helper
def awaits_draw(deal: Deal, state: State, left: int) -> bool:
    """Whether a built state has a gap for the stock to fill, so that it is not yet the player's turn."""
    return bool(deal.refills) and left > 0 and column_at(state, 0) == EMPTY


@helper
def automatic_move(deal: Deal, state: State, left: int) -> int:
    """The next thing that happens by itself, or ``NO_MOVE``."""
    in_reserve, top = reserve_size(state), waste_top(state)
    can_refill = bool(deal.refills) and (left > 0 or top != NO_CARD)
    if can_refill and column_at(state, 0) == EMPTY:
        return NO_MOVE if top == NO_CARD else FILL
    rising = openings(state) if deal.greedy else _safe_openings(state)
    if in_reserve and rising >> deal.reserve[in_reserve - 1] & 1:
        return RESERVE << PILE_BITS | FOUNDATION
    # A safe card that is alone in a column keeps a gap until the player wants it, and one on the waste may
    # come to do so. Any other can never be alone in a column, nor hold a card, so it loses nothing by going.
    keeps_gaps = can_refill and bool(deal.by_hand)
    if top != NO_CARD and not keeps_gaps and rising >> deal.talon[top] & 1:
        return WASTE << PILE_BITS | FOUNDATION
    for place in range(COLUMNS):
        column = column_at(state, place)
        if rising >> TOP[column] & 1 and not (keeps_gaps and LENGTH[column] == 1):
            return column << PILE_BITS | FOUNDATION
    return NO_MOVE


@helper
def _safe_openings(state: State) -> int:
    wanted, safe = openings(state), 0
    for place in range(PILES):
        link = pile_at(state.foundations, place)
        safe |= is_safe(link, wanted) << link
    return safe

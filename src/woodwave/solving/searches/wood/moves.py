"""The player's moves. A move names its source and target by what they hold, in two bytes."""

from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.wood.columns import ACCEPTS, EMPTY, LONGER, NO_LINK, RUNS, SHORTER, SINGLE, TOP
from woodwave.solving.searches.wood.deal import Deal
from woodwave.solving.searches.wood.links import above, is_safe
from woodwave.solving.searches.wood.state import (
    COLUMNS,
    NO_CARD,
    State,
    column_at,
    has_gap,
    openings,
    reserve_size,
    toggle_waste,
    waste_top,
    with_column,
    with_foundation,
    without_reserve_top,
)

# A source or a target is a column's code, or one of these.
FOUNDATION, RESERVE, WASTE, STOCK = range(len(RUNS), len(RUNS) + 4)
PILE_BITS = 8
PILE_MASK = (1 << PILE_BITS) - 1
MOVE_BITS = 2 * PILE_BITS
TURN = STOCK << PILE_BITS | WASTE
FILL = WASTE << PILE_BITS | EMPTY
NO_MOVE = -1
MOST_MOVES = (COLUMNS + 2) * (COLUMNS + 1)


@helper
def list_moves(deal: Deal, state: State, moves: Words) -> int:
    """Writes down every move but turning the stock, and returns how many there are."""
    wanted, accepted, count = openings(state), 0, 0
    for place in range(COLUMNS):
        accepted |= 1 << ACCEPTS[column_at(state, place)]
    if reserve_size(state) and wanted >> deal.reserve[reserve_size(state) - 1] & 1:
        count = _add(moves, count, RESERVE, FOUNDATION)
    top = waste_top(state)
    if top != NO_CARD:
        count = _add_targets(state, WASTE, deal.talon[top], wanted, moves, count)
        if not deal.refills and has_gap(state, deal.spare_columns):
            count = _add(moves, count, WASTE, EMPTY)
    previous = EMPTY
    for place in range(COLUMNS):
        column = column_at(state, place)
        if column == previous:
            continue
        previous = column
        if (wanted | accepted) >> TOP[column] & 1:
            count = _add_targets(state, column, TOP[column], wanted, moves, count)
        if deal.take_backs and _can_take_back(deal, column, wanted):
            count = _add(moves, count, FOUNDATION, column)
    return count


@helper
def _can_take_back(deal: Deal, column: int, wanted: int) -> bool:
    """A foundation's top card goes on just the link that the foundation asks for.

    A safe card can hold nothing that is still in play, so only greedy building gives it a use down there.
    """
    if ACCEPTS[column] == NO_LINK or not wanted >> TOP[column] & 1:
        return False
    return bool(deal.greedy) or not is_safe(ACCEPTS[column], wanted)


@helper
def _add_targets(state: State, source: int, link: int, wanted: int, moves: Words, count: int) -> int:
    if wanted >> link & 1:
        count = _add(moves, count, source, FOUNDATION)
    previous = EMPTY
    for place in range(COLUMNS):
        column = column_at(state, place)
        if ACCEPTS[column] == link and column != previous:
            count = _add(moves, count, source, column)
        previous = column
    return count


@helper
def _add(moves: Words, count: int, source: int, target: int) -> int:
    moves[count] = source << PILE_BITS | target
    return count + 1


@helper
def is_take_back(move: int) -> bool:
    """Whether a card comes down from a foundation. No building follows."""
    return move >> PILE_BITS == FOUNDATION


@helper
def moved_link(deal: Deal, state: State, move: int) -> int:
    """The card that a move is about to take."""
    source = move >> PILE_BITS
    if source == FOUNDATION:
        link: int = ACCEPTS[move & PILE_MASK]
    elif source == RESERVE:
        link = deal.reserve[reserve_size(state) - 1]
    elif source == WASTE:
        link = deal.talon[waste_top(state)]
    else:
        link = TOP[source]
    return link


@helper
def play(deal: Deal, state: State, move: int) -> State:
    """The state after one listed move, before any building."""
    source, target = move >> PILE_BITS, move & PILE_MASK
    link = moved_link(deal, state, move)
    if source == FOUNDATION:
        state = with_foundation(state, TOP[target], link)
    elif source == RESERVE:
        state = without_reserve_top(state)
    elif source == WASTE:
        state = toggle_waste(state, waste_top(state))
    else:
        state = with_column(state, source, SHORTER[source])
    if target == FOUNDATION:
        return with_foundation(state, link, above(link))
    return with_column(state, target, SINGLE[link] if target == EMPTY else LONGER[target])

"""Automatic building, in the order that the rules give."""

from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.wood.columns import EMPTY, SHORTER, TOP
from woodwave.solving.searches.wood.deal import Deal
from woodwave.solving.searches.wood.links import LOWER, above
from woodwave.solving.searches.wood.state import (
    NO_CARD,
    PILES,
    State,
    openings,
    pile_at,
    reserve_size,
    toggle_waste,
    waste_top,
    with_column,
    with_foundation,
    without_reserve_top,
)


@helper
def build(deal: Deal, state: State) -> State:
    """The state once nothing more goes up by itself."""
    while True:
        rising = openings(state) if deal.greedy else _safe_openings(state)
        in_reserve, top = reserve_size(state), waste_top(state)
        if in_reserve and rising >> deal.reserve[in_reserve - 1] & 1:
            link, state = deal.reserve[in_reserve - 1], without_reserve_top(state)
        elif top != NO_CARD and rising >> deal.talon[top] & 1:
            link, state = deal.talon[top], toggle_waste(state, top)
        else:
            column = _first_rising_column(state, rising)
            if column == EMPTY:
                return state
            link, state = TOP[column], with_column(state, column, SHORTER[column])
        state = with_foundation(state, link, above(link))


@helper
def is_safe(link: int, wanted: int) -> bool:
    """Whether every lower card of its chain is up, given the set of links that the foundations ask for."""
    return not LOWER[link] & wanted


@helper
def _safe_openings(state: State) -> int:
    wanted, safe = openings(state), 0
    for place in range(PILES):
        link = pile_at(state.foundations, place)
        safe |= is_safe(link, wanted) << link
    return safe


@helper
def _first_rising_column(state: State, rising: int) -> int:
    for place in range(PILES):
        column = pile_at(state.columns, place)
        if rising >> TOP[column] & 1:
            return column
    return EMPTY

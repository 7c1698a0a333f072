"""A count for every link in one word, two bits each. It stops at three, the number of the last copy."""

import numpy as np

from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.wood.columns import RUNS
from woodwave.solving.searches.wood.links import ALL_LINKS, BASE_LINKS, LINKS, links_below
from woodwave.solving.searches.wood.state import PILES, State, pile_at

_ONE_OF_EACH = sum(1 << 2 * link for link in range(LINKS))
_FOUNDATION_CARDS = np.array(
    [sum(1 << 2 * link for link in links_below(wanted)) for wanted in range(ALL_LINKS)]
)
_COLUMN_CARDS = np.array([sum(1 << 2 * link for link in run) for run in RUNS])


@helper
def count_of(tally: int, link: int) -> int:
    """How many copies of the link have been counted."""
    return tally >> 2 * link & 3


@helper
def has_opening(tally: int, link: int) -> bool:
    """Whether foundations with these cards take the link. A last copy is missed, as the counts stop."""
    return link < len(BASE_LINKS) or count_of(tally, link) < count_of(tally, link - 2 ^ 1)


@helper
def tally_foundations(state: State) -> int:
    """The cards that are up."""
    tally = 0
    for place in range(PILES):
        tally = _add(tally, _FOUNDATION_CARDS[pile_at(state.foundations, place)])
    return tally


@helper
def add_column(tally: int, column: int) -> int:
    """Counts a column's cards too."""
    return _add(tally, _COLUMN_CARDS[column])


@helper
def add_card(tally: int, link: int) -> int:
    """Counts one more card."""
    return _add(tally, 1 << 2 * link)


@helper
def add_climb(tally: int, link: int) -> int:
    """Counts one more card on the foundations, with the lower cards that must go up to make room for it."""
    differences = tally ^ count_of(tally, link) * _ONE_OF_EACH
    return _add(tally, ~(differences | differences >> 1) & (_FOUNDATION_CARDS[link] | 1 << 2 * link))


@helper
def _add(tally: int, cards: int) -> int:
    full = tally & tally >> 1 & _ONE_OF_EACH
    return tally + (cards & ~full)

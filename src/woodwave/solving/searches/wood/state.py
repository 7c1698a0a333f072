"""A position in four words, which are also its exact key.

Columns are interchangeable, and so are foundations: no rule tells two apart, except by their cards. (Building
breaks a last tie by layout order, but only between equal columns.) So both are kept as sorted bytes.

There are always nine columns. In a game with fewer, the lowest are spare ones that stay empty.
"""

from typing import NamedTuple

from woodwave.solving.kernel.bits import bit_length, count_bits
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.searches.wood.columns import EMPTY

# How many piles a word holds: all the foundations, or all the columns but the lowest.
PILES = 8
COLUMNS = 9
NO_CARD = -1

# The waste is a set of places in ``Deal.talon``, split over two words.
WORD_PLACES = 60
# Above its places, the last word holds the size of the reserve, and then the lowest column.
_RESERVE_SHIFT = 44
_PLACES = (1 << _RESERVE_SHIFT) - 1
_COLUMN_SHIFT = 48
_PLACES_AND_RESERVE = (1 << _COLUMN_SHIFT) - 1


class State(NamedTuple):
    """All but the stock, which is the same throughout a layer of the search."""

    columns: int
    """The eight highest column codes, lowest in the lowest byte."""
    foundations: int
    """The link that each foundation asks for, in the same form."""
    early_waste: int
    rest: int


@helper
def bare_state(in_reserve: int) -> State:
    """It has only a reserve: the columns and the waste are empty, and every foundation asks for link 0."""
    return State(plain(0), plain(0), plain(0), in_reserve << _RESERVE_SHIFT)


@helper
def pile_at(piles: int, place: int) -> int:
    """One byte of a word."""
    return (piles >> 8 * place) & 0xFF


@helper
def replace_pile(piles: int, old: int, new: int) -> int:
    """The sorted word with one ``old`` byte changed to ``new``."""
    place = rank = 0
    for each in range(PILES):
        place += pile_at(piles, each) < old
        rank += pile_at(piles, each) < new
    kept = (1 << 8 * place) - 1
    others = piles & kept | (piles >> 8) & ~kept
    rank -= old < new
    kept = (1 << 8 * rank) - 1
    return others & kept | new << 8 * rank | (others & ~kept) << 8


@helper
def column_at(state: State, place: int) -> int:
    """The code of one of the nine columns, counted from the lowest."""
    return pile_at(state.columns, place - 1) if place else state.rest >> _COLUMN_SHIFT


@helper
def has_gap(state: State, spare: int) -> bool:
    """Whether a column is empty, apart from so many."""
    return column_at(state, spare) == EMPTY


@helper
def with_column(state: State, old: int, new: int) -> State:
    """The state with one column changed."""
    lowest = state.rest >> _COLUMN_SHIFT
    if old == lowest:
        old = lowest = pile_at(state.columns, 0)
    rest = late_waste_and_reserve(state) | min(lowest, new) << _COLUMN_SHIFT
    return State(replace_pile(state.columns, old, max(lowest, new)), state[1], state[2], rest)


@helper
def late_waste_and_reserve(state: State) -> int:
    """The last word without its column."""
    return state.rest & _PLACES_AND_RESERVE


@helper
def with_foundation(state: State, old: int, new: int) -> State:
    """The state in which a foundation that asked for one link asks for another."""
    return State(state[0], replace_pile(state.foundations, old, new), state[2], state[3])


@helper
def openings(state: State) -> int:
    """The set of links that fit a foundation."""
    links = 0
    for place in range(PILES):
        links |= 1 << pile_at(state.foundations, place)
    return links


@helper
def reserve_size(state: State) -> int:
    """How many cards the reserve has left."""
    return late_waste_and_reserve(state) >> _RESERVE_SHIFT


@helper
def without_reserve_top(state: State) -> State:
    """The state with one card fewer in the reserve."""
    return State(state[0], state[1], state[2], state.rest - (1 << _RESERVE_SHIFT))


@helper
def waste_size(state: State) -> int:
    """How many cards the waste has."""
    return count_bits(state.early_waste) + count_bits(state.rest & _PLACES)


@helper
def waste_top(state: State) -> int:
    """The place in the talon of the waste's top card, or ``NO_CARD``."""
    late = state.rest & _PLACES
    return (WORD_PLACES + bit_length(late) if late else bit_length(state.early_waste)) - 1


@helper
def toggle_waste(state: State, place: int) -> State:
    """The state with that card of the talon put on the waste, or taken off it."""
    if place < WORD_PLACES:
        return State(state[0], state[1], state.early_waste ^ 1 << place, state[3])
    return State(state[0], state[1], state[2], state.rest ^ 1 << place - WORD_PLACES)

"""A position as sets of cards. The columns have no order, and a run moves by a change to its bottom card."""

from typing import NamedTuple

from woodwave.solving.kernel.bits import count_bits
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.canfield.card_sets import (
    ALL_CARDS,
    FIRST_TWINS,
    LEVEL,
    both_twins,
    either_twin,
)

COLUMNS = 4


class Deal(NamedTuple):
    """What no move changes. Each card is given as its bit."""

    reserve: Words
    """A zero, and then the reserve from its bottom card."""
    talon: Words
    """The waste from its bottom card, and then the stock from its top card."""
    always: bool
    """Whether every card that fits a foundation must go up."""
    turn: int
    """How many cards the stock turns at once."""
    whole_turns: int
    """A bit for each multiple of that, which spares the search from dividing."""


class State(NamedTuple):
    """A position. The talon is the stock and the waste together."""

    reserve_size: int
    waste_size: int
    built: int
    talon: int
    tableau: int
    bottoms: int
    """The bottom card of each column."""
    on_second: int
    """The cards that lie on the second of their two parents. It is kept only under ``always``."""


@helper
def has_gap(state: State) -> bool:
    """Whether a column is empty."""
    return count_bits(state.bottoms) < COLUMNS


@helper
def column_tops(state: State) -> int:
    """The columns' top cards, under ``always``."""
    stacked = state.tableau & ~state.bottoms
    covering = either_twin(stacked & ~state.on_second) & FIRST_TWINS
    covering |= either_twin(state.on_second) & ~FIRST_TWINS
    return state.tableau & ~(covering << LEVEL)


@helper
def possible_tops(state: State) -> int:
    """The cards that are on top of a column, or would be once a run had moved across to their twin."""
    covering = (state.tableau & ~state.bottoms) << LEVEL
    return state.tableau & ~either_twin(covering) | both_twins(state.tableau) & ~both_twins(covering)


@helper
def waste_top(state: State, deal: Deal) -> int:
    """The bit of the waste's top card, or 0."""
    card, place, left = 0, 0, state.waste_size
    while left:
        card = deal.talon[place]
        left -= card & state.talon != 0
        place += 1
    return card


@helper
def with_waste_size(state: State, size: int) -> State:
    """The position once the stock has been turned until the waste has that many cards."""
    reserve_size, _, built, talon, tableau, bottoms, on_second = state
    return State(reserve_size, size, built, talon, tableau, bottoms, on_second)


@helper
def to_foundation(state: State, card: int, deal: Deal) -> State:
    """Builds a card."""
    reserve_size, waste_size, built, talon, tableau, bottoms, on_second = _lift(state, card, deal)
    return State(reserve_size, waste_size, built | card, talon, tableau, bottoms, on_second)


@helper
def to_gap(state: State, card: int, deal: Deal) -> State:
    """Moves a card, with any that cover it, to an empty column."""
    reserve_size, waste_size, built, talon, tableau, bottoms, on_second = _lift(state, card, deal)
    return State(reserve_size, waste_size, built, talon, tableau | card, bottoms | card, on_second)


@helper
def to_parent(state: State, card: int, parent: int, deal: Deal) -> State:
    """Moves a card, with any that cover it, onto a column's top card."""
    reserve_size, waste_size, built, talon, tableau, bottoms, on_second = _lift(state, card, deal)
    on_second |= card if deal.always and not parent & FIRST_TWINS else 0
    return State(reserve_size, waste_size, built, talon, tableau | card, bottoms, on_second)


@helper
def with_runs_joined(state: State) -> State:
    """Puts every run that has a free parent on it. Of twins that must share one, the second gets it."""
    reserve_size, waste_size, built, talon, tableau, _, on_second = state
    parents = tableau >> LEVEL
    bottoms = tableau & ~either_twin(parents) | both_twins(tableau) & ~both_twins(parents) & FIRST_TWINS
    return State(reserve_size, waste_size, built, talon, tableau, bottoms, on_second)


@helper
def is_won(state: State) -> bool:
    """Whether every card is on a foundation."""
    return state.built == ALL_CARDS


@helper
def _lift(state: State, card: int, deal: Deal) -> State:
    """Takes a card from wherever it is. In the talon, it must be the waste's top card."""
    return State(
        state.reserve_size - (card == deal.reserve[state.reserve_size]),
        state.waste_size - (card & state.talon != 0),
        state.built,
        state.talon & ~card,
        state.tableau & ~card,
        state.bottoms & ~card,
        state.on_second & ~card,
    )

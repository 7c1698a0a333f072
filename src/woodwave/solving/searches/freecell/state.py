"""A position as a few words, and what a move does to it.

A card only ever moves onto one of its holders. So one that lies on any other card has never moved, nor
has anything beneath it, and a position is fixed by saying which of six things each card does.
"""

from typing import NamedTuple

from woodwave.solving.kernel.bits import lowest_bit
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.freecell.cards import NO_CARD, fitting, holder, needless
from woodwave.solving.searches.freecell.variant import Variant

# A word has a field of six bits for each column. Those that a game does not have hold ``_NO_COLUMN``.
COLUMNS = 10
_FIELD_BITS = 6
_NO_COLUMN = NO_CARD - 1
# The places that a move names, besides the columns.
CELL, HOME = COLUMNS, COLUMNS + 1

# The rows of the table that says, for each card in a column, how things stood at the start.
BENEATH, RUN_BASE, COLUMN, ROW, LOWEST_BENEATH, SAME_SUIT_BENEATH = START_ROWS = range(6)
START_SHAPE = (len(START_ROWS), NO_CARD + 1)

_EACH_FIELD = sum(1 << _FIELD_BITS * column for column in range(COLUMNS))
_HIGH_BITS = _EACH_FIELD << _FIELD_BITS - 1
_LOW_BITS = _HIGH_BITS - _EACH_FIELD
NO_COLUMNS = _NO_COLUMN * _EACH_FIELD


class State(NamedTuple):
    """The first five sets are the position, whatever the order of its columns and cells."""

    home: int
    cells: int
    loose: int
    """Cards that lie on a card that is not one of their holders."""
    built: int
    """Cards that lie on a holder. A card in none of these four sets is the bottom of a column."""
    on_second: int
    """Those built cards whose holder is the second twin."""
    exposed: int
    """The columns' top cards."""
    tops: int
    """A field for each column: its top card."""
    bases: int
    """A field for each column: the deepest card of its run."""


@helper
def card_in(cards: int, column: int) -> int:
    """Reads a column's field."""
    return cards >> _FIELD_BITS * column & NO_CARD


@helper
def with_card(cards: int, column: int, card: int) -> int:
    """Writes a column's field."""
    return cards & ~(NO_CARD << _FIELD_BITS * column) | card << _FIELD_BITS * column


@helper
def columns_with(cards: int, card: int) -> int:
    """A bit in the field of each column that has this card."""
    differences = cards ^ card * _EACH_FIELD
    return ~((differences & _LOW_BITS) + _LOW_BITS | differences) & _HIGH_BITS


@helper
def column_with(cards: int, card: int) -> int:
    """The first column that has this card, or ``CELL`` if none has."""
    return (lowest_bit(columns_with(cards, card)) & 0xFF) // _FIELD_BITS


@inlined
def play(state: State, card: int, source: int, target: int, variant: Variant, start: Words) -> State:
    """Moves a card, with any that lie on it. If the target is a cell, each of them takes one."""
    while target == CELL and source != CELL and card_in(state.tops, source) != card:
        state = _move(state, card_in(state.tops, source), source, target, variant, start)
    return _move(state, card, source, target, variant, start)


@inlined
def _move(state: State, card: int, source: int, target: int, variant: Variant, start: Words) -> State:
    top = card if source == CELL else card_in(state.tops, source)
    home, cells, loose, built, on_second, exposed, tops, bases = _lift(state, card, source, variant, start)
    if target == HOME:
        home |= 1 << card
    elif target == CELL:
        cells |= 1 << card
    else:
        covered = card_in(tops, target)
        if covered == NO_CARD:
            bases = with_card(bases, target, card)
        else:
            built |= 1 << card
            on_second |= (covered & 1) << card
        exposed = exposed & ~(1 << covered) | 1 << top
        tops = with_card(tops, target, top)
    return State(home, cells, loose, built, on_second, exposed, tops, bases)


@inlined
def _lift(state: State, card: int, source: int, variant: Variant, start: Words) -> State:
    home, cells, loose, built, on_second, exposed, tops, bases = state
    if source != CELL:
        if built >> card & 1:
            uncovered = holder(card, on_second >> card & 1, variant.colour)
        else:
            uncovered = start[BENEATH, card] if loose >> card & 1 else NO_CARD
            bases = with_card(bases, source, start[RUN_BASE, uncovered])
        exposed = (exposed ^ 1 << card_in(tops, source) | 1 << uncovered) & ~(1 << NO_CARD)
        tops = with_card(tops, source, uncovered)
    rest = ~(1 << card)
    return State(home, cells & rest, loose & rest, built & rest, on_second & rest, exposed, tops, bases)


@inlined
def due(state: State, variant: Variant) -> int:
    """The cards that go home without a choice: all that fit if building is forced, else the needless ones."""
    going = -1 if variant.forced else needless(state.home, variant.colour)
    return (state.exposed | state.cells) & fitting(state.home) & going


@inlined
def settle(state: State, variant: Variant, start: Words) -> State:
    """Sends home all that is due. A card stays due until it goes, so the order makes no difference."""
    while due(state, variant):
        card = lowest_bit(due(state, variant))
        state = _move(state, card, column_with(state.tops, card), plain(HOME), variant, start)
    return state

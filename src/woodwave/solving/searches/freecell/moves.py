"""The moves that a search tries. Cells are all alike, and so are empty columns, so one of each is enough."""

from typing import NamedTuple

from woodwave.solving.kernel.bits import count_bits, lowest_bit
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.freecell.cards import (
    ALL_CARDS,
    NO_CARD,
    SAME_COLOUR,
    builders,
    fitting,
    holder,
    rank_of,
)
from woodwave.solving.searches.freecell.state import (
    CELL,
    COLUMNS,
    HOME,
    State,
    card_in,
    column_with,
    columns_with,
    due,
)
from woodwave.solving.searches.freecell.variant import Variant

# No card has more than five: home, a cell, an empty column and two holders.
MOST_MOVES = 5 * 52
MOVE_BITS = 16
NO_MOVE = (1 << MOVE_BITS) - 1


class _Options(NamedTuple):
    free_cells: int
    reach: int
    """The longest run that can move onto a card."""
    gap_reach: int
    """The longest that can move to an empty column."""
    gap: int
    """The first empty column."""
    starters: int
    """The cards that it would take: none, if there is no such column."""
    colour: int
    wanted: int
    """The cards that some column's top card would take."""
    fits: int
    may_idle: bool
    """Whether forced building is still to run, so that a move that changes nothing else is of use."""


@helper
def unpack(move: int) -> tuple[int, int, int]:
    """The card, its source and its target."""
    return move & 0xFF, move >> 8 & 0xF, move >> 12 & 0xF


@helper
def _add(moves: Words, count: int, card: int, source: int, target: int) -> int:
    moves[count] = card | source << 8 | target << 12
    return count + 1


@inlined
def list_moves(state: State, variant: Variant, thorough: bool, moves: Words) -> int:
    """Fills ``moves``, and returns how many there are. Unless ``thorough``, they may miss a win."""
    free_cells = variant.cells - count_bits(state.cells)
    gaps = count_bits(columns_with(state.tops, plain(NO_CARD)))
    # A column that takes only kings is no place to park part of a run.
    doublings = gaps if variant.starters == ALL_CARDS else 0
    options = _Options(
        free_cells,
        free_cells + 1 << doublings,
        free_cells + 1 << max(doublings - 1, 0),
        column_with(state.tops, plain(NO_CARD)),
        variant.starters if gaps else 0,
        variant.colour,
        builders(state.exposed, variant.colour),
        fitting(state.home),
        variant.forced and due(state, variant) != 0,
    )
    count = _add_from_cells(moves, state, options)
    for source in range(variant.columns):
        if card_in(state.tops, source) == NO_CARD:
            continue
        if thorough:
            count = _add_all(moves, count, state, source, options, variant.forced)
        else:
            count = _add_purposeful(moves, count, state, source, options)
    return count


@inlined
def _add_from_cells(moves: Words, state: State, options: _Options) -> int:
    count, held, source = plain(0), state.cells, plain(CELL)
    while held:
        card = lowest_bit(held)
        held &= held - 1
        if options.fits >> card & 1:
            count = _add(moves, count, card, source, plain(HOME))
        if options.wanted >> card & 1:
            count = _add_builds(moves, count, card, source, state.tops, options.colour)
        if options.starters >> card & 1:
            count = _add(moves, count, card, source, options.gap)
        if options.may_idle and options.free_cells:
            count = _add(moves, count, card, source, source)
    return count


@inlined
def _add_all(moves: Words, count: int, state: State, source: int, options: _Options, forced: bool) -> int:
    card, base = card_in(state.tops, source), card_in(state.bases, source)
    if options.fits >> card & 1:
        count = _add(moves, count, card, source, plain(HOME))
    if options.free_cells:
        count = _add(moves, count, card, source, plain(CELL))
    for length in range(1, min(rank_of(base) - rank_of(card) + 1, options.reach) + 1):
        if options.wanted >> card & 1:
            count = _add_builds(moves, count, card, source, state.tops, options.colour)
        if options.starters >> card & 1 and length <= options.gap_reach:
            # Unless building is forced, a run can move card by card, and a card by way of a free cell.
            needed = forced or (length == 1 and not options.free_cells)
            if (state.loose >> card & 1 or options.may_idle) if card == base else needed:
                count = _add(moves, count, card, source, options.gap)
        card = holder(card, state.on_second >> card & 1, options.colour)
    return count


@inlined
def _add_purposeful(moves: Words, count: int, state: State, source: int, options: _Options) -> int:
    """Breaks a run only to uncover a card that fits a foundation, and clears one into cells as one step."""
    card, base, length = card_in(state.tops, source), card_in(state.bases, source), 1
    if options.fits >> card & 1:
        count = _add(moves, count, card, source, plain(HOME))
    while card != base and not options.fits >> holder(card, state.on_second >> card & 1, options.colour) & 1:
        card, length = holder(card, state.on_second >> card & 1, options.colour), length + 1
    if length <= options.free_cells:
        count = _add(moves, count, card, source, plain(CELL))
    if options.wanted >> card & 1 and length <= options.reach:
        count = _add_builds(moves, count, card, source, state.tops, options.colour)
    if (
        options.starters >> card & 1
        and length <= options.gap_reach
        and (state.loose | state.built) >> card & 1
    ):
        count = _add(moves, count, card, source, options.gap)
    return count


@inlined
def _add_builds(moves: Words, count: int, card: int, source: int, tops: int, colour: int) -> int:
    for twin in range(2):
        target = column_with(tops, holder(card, twin, colour))
        if target < COLUMNS and (colour != SAME_COLOUR or twin == card & 1):
            count = _add(moves, count, card, source, target)
    return count

"""The moves that a search tries. Cells are all alike, and so are empty columns, so one of each is enough."""

from typing import NamedTuple

from woodwave.solving.kernel.bits import count_bits, lowest_bit
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.searches.freecell.cards import NO_CARD, Words, builders, fitting, holder, rank_of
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

# No card has more than five: home, a cell, an empty column and two holders.
MOST_MOVES = 5 * 52
MOVE_BITS = 16
NO_MOVE = (1 << MOVE_BITS) - 1


class Variant(NamedTuple):
    """The game that is being searched."""

    forced: bool
    """Whether every card that fits goes home at once."""
    cells: int


@helper
def unpack(move: int) -> tuple[int, int, int]:
    """The card, its source and its target."""
    return move & 0xFF, move >> 8 & 0xF, move >> 12 & 0xF


@helper
def _add(moves: Words, count: int, card: int, source: int, target: int) -> int:
    moves[count] = card | source << 8 | target << 12
    return count + 1


@helper
def list_moves(state: State, variant: Variant, moves: Words) -> int:
    """Fills ``moves``, and returns how many there are."""
    free_cells = variant.cells - count_bits(state.cells)
    reach = free_cells + 1 << count_bits(columns_with(state.tops, plain(NO_CARD)))
    gap = column_with(state.tops, plain(NO_CARD))
    wanted, fits = builders(state.exposed), fitting(state.home)
    # Where forced building is still to run, a move that changes nothing else is a way to start it.
    may_idle = variant.forced and due(state, variant.forced) != 0
    count, held = plain(0), state.cells
    while held:
        card = lowest_bit(held)
        held &= held - 1
        if fits >> card & 1:
            count = _add(moves, count, card, plain(CELL), plain(HOME))
        if wanted >> card & 1:
            count = _add_builds(moves, count, card, plain(CELL), state.tops)
        if gap < COLUMNS:
            count = _add(moves, count, card, plain(CELL), gap)
        if may_idle and free_cells:
            count = _add(moves, count, card, plain(CELL), plain(CELL))
    for source in range(COLUMNS):
        top, base = card_in(state.tops, source), card_in(state.bases, source)
        if top == NO_CARD:
            continue
        if fits >> top & 1:
            count = _add(moves, count, top, source, plain(HOME))
        if free_cells:
            count = _add(moves, count, top, source, plain(CELL))
        card = top
        for length in range(1, min(rank_of(base) - rank_of(top) + 1, reach) + 1):
            if wanted >> card & 1:
                count = _add_builds(moves, count, card, source, state.tops)
            if gap < COLUMNS and 2 * length <= reach:
                # Unless building is forced, a run can move card by card, and a card by way of a free cell.
                needed = variant.forced or (length == 1 and not free_cells)
                if (state.loose >> card & 1 or may_idle) if card == base else needed:
                    count = _add(moves, count, card, source, gap)
            card = holder(card, state.on_second >> card & 1)
    return count


@helper
def _add_builds(moves: Words, count: int, card: int, source: int, tops: int) -> int:
    for twin in range(2):
        target = column_with(tops, holder(card, twin))
        if target < COLUMNS:
            count = _add(moves, count, card, source, target)
    return count

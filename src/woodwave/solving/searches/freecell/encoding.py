"""Makes the first state of a search, and the table of how its cards lie."""

import numpy as np

from woodwave.rules.position import Position
from woodwave.solving.kernel.bits import count_bits, lowest_bit
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.freecell.cards import (
    ALL_CARDS,
    CARDS,
    FIRST_SUIT,
    NO_CARD,
    NUMBER_OF,
    SUITS,
    holds,
    rank_of,
)
from woodwave.solving.searches.freecell.state import (
    BENEATH,
    COLUMN,
    LOWEST_BENEATH,
    NO_COLUMNS,
    ROW,
    RUN_BASE,
    SAME_SUIT_BENEATH,
    State,
    with_card,
)


def encode(position: Position) -> tuple[Words, int]:
    """Each column from its bottom card to a ``NO_CARD``, and the set of cards in the cells."""
    columns = np.full((len(position.game.columns), CARDS + 1), NO_CARD, np.int64)
    for row, pile in zip(columns, position.game.columns, strict=True):
        row[: len(position[pile])] = [NUMBER_OF[card] for card in position[pile]]
    return columns, sum(1 << NUMBER_OF[card] for cell in position.game.cells for card in position[cell])


@helper
def load(columns: Words, cells: int, colour: int, start: Words) -> State:
    """Fills in ``start``. Every card that is not in a column or a cell is home."""
    in_play, tops, bases = cells, NO_COLUMNS, NO_COLUMNS
    loose = built = on_second = exposed = 0
    start[RUN_BASE, NO_CARD] = NO_CARD
    for column in range(len(columns)):
        top = base = NO_CARD
        pile = row = 0
        while columns[column, row] != NO_CARD:
            card = columns[column, row]
            if holds(top, card, colour):
                built |= 1 << card
                on_second |= (top & 1) << card
            else:
                loose |= (row > 0) << card
                base = card
            start[BENEATH, card], start[RUN_BASE, card] = top, base
            start[COLUMN, card], start[ROW, card] = column, row
            start[LOWEST_BENEATH, card] = rank_of(lowest_bit(pile))
            start[SAME_SUIT_BENEATH, card] = count_bits(pile & FIRST_SUIT << card % SUITS & (1 << card) - 1)
            top, pile, row = card, pile | 1 << card, row + 1
        in_play |= pile
        exposed |= (row > 0) << top
        tops, bases = with_card(tops, column, top), with_card(bases, column, base)
    return State(ALL_CARDS & ~in_play, cells, loose, built, on_second, exposed, tops, bases)

"""A lower bound on the moves that a win needs, other than those to a foundation.

It is the exact answer to a freer game, which keeps only the cards from each column's highest loose card down.
A move takes that card away for good, with all that is above the next. It is free if no lower card of its suit
is left. In the real game a loose card leaves only by going home, or by a move of its own.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodwave.engine import state as engine
from woodwave.engine.encoding import encode, rules_of
from woodwave.engine.playing import OFF
from woodwave.rules.position import Position
from woodwave.solving.kernel.compiler import compiled, helper, inlined, plain
from woodwave.solving.kernel.memory import local_array, new_array, new_zeros
from woodwave.solving.kernel.units import lent_memory
from woodwave.solving.kernel.words import Words
from woodwave.solving.search import ROOM_TO_SOLVE
from woodwave.solving.searches.freecell.cards import CARDS, FIRST_SUIT, NO_CARD, SUITS, holds
from woodwave.solving.searches.freecell.encoding import number_at
from woodwave.solving.searches.freecell.state import COLUMNS, State, card_in
from woodwave.solving.searches.freecell.variant import variant_of

_MANY = 100


class Bounds(NamedTuple):
    """Make one with ``tabulate``."""

    table: NDArray[np.int8]
    """The bound for each way to have worn the columns down. The last is that of the start."""
    offsets: Words
    """What each loose card adds to the index."""


@helper
def tabulate(rules: engine.Rules, state: engine.State, colour: int, room: int) -> Bounds:
    """The table is empty if it would take more than ``room`` bytes."""
    width = rules.waste - rules.first_column
    offsets, strides = new_zeros(NO_CARD + 1, np.int64), new_array(width + 1, np.int64)
    tallest, heights = new_zeros(width, np.int64), new_zeros(width, np.int64)
    piles, lower = new_zeros((width, CARDS), np.int64), new_zeros((width, CARDS), np.int64)
    strides[0] = 1
    for column in range(width):
        pile, beneath = 0, plain(NO_CARD)
        for row in range(engine.size(state, rules.first_column + column)):
            card = number_at(state, rules.first_column + column, row)
            pile |= 1 << card
            if row and not holds(beneath, card, colour):
                tallest[column] += 1
                piles[column, tallest[column]] = pile
                lower[column, tallest[column]] = FIRST_SUIT << card % SUITS & (1 << card) - 1
                offsets[card] = tallest[column] * strides[column]
            beneath = card
        strides[column + 1] = strides[column] * (tallest[column] + 1)
    table, left = new_array(strides[width] if strides[width] <= room else 0, np.int8), 0
    # For each column, the lower cards of its highest loose card's suit, and how far back its move leads.
    # A column that is worn down leads nowhere.
    waits_for, back = local_array(COLUMNS, np.int64), local_array(COLUMNS, np.int64)
    for column in range(COLUMNS):
        waits_for[column] = back[column] = 0
    if len(table):
        table[0] = 0
    for index in range(1, len(table)):
        # The heights count up as the digits of the index.
        digit = 0
        while heights[digit] == tallest[digit]:
            left ^= piles[digit, heights[digit]]
            heights[digit] = back[digit] = 0
            digit += 1
        heights[digit] += 1
        left |= piles[digit, heights[digit]]
        waits_for[digit], back[digit] = lower[digit, heights[digit]], strides[digit]
        table[index] = least = _MANY
        # A loop of a fixed length is unrolled. The first column comes last, as it reads the newest entry.
        for column in range(COLUMNS - 1, -1, -1):
            least = min(least, table[np.uint64(index - back[column])] + (waits_for[column] & left != 0))
        table[index] = least
    return Bounds(table, offsets)


@inlined
def least_moves(state: State, width: int, table: NDArray[np.int8], offsets: Words) -> int:
    """Looks the bound up."""
    index = 0
    for column in range(width):
        base = card_in(state.bases, column)
        index += offsets[base] * (state.loose >> base & 1)
    return int(table[index])


def lower_bound(position: Position) -> int:
    """The bound for a position, by which to judge how short a line is."""
    with lent_memory():
        return _lower_bound(rules_of(position.game), encode(position), ROOM_TO_SOLVE)


@compiled
def _lower_bound(rules: engine.Rules, state: engine.State, room: int) -> int:
    return int(tabulate(rules, state, variant_of(rules, plain(OFF)).colour, room).table[-1])

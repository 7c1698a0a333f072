"""A lower bound on the moves that a win needs, other than those to a foundation.

It is the exact answer to a freer game, which keeps only the cards from each column's highest loose card down.
A move takes that card away for good, with all that is above the next. It is free if no lower card of its suit
is left. In the real game a loose card leaves only by going home, or by a move of its own.
"""

import numpy as np
from numpy.typing import NDArray

from woodwave.solving.kernel.compiler import compiled, inlined
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.freecell.cards import CARDS, FIRST_SUIT, NO_CARD, SUITS, holds
from woodwave.solving.searches.freecell.state import State, card_in

_MANY = 100


@compiled
def tabulate(columns: Words, colour: int) -> tuple[NDArray[np.int8], Words]:
    """The bound for each way to have worn the columns down, and what each loose card adds to its index."""
    width = len(columns)
    offsets, strides = np.zeros(NO_CARD + 1, np.int64), np.ones(width + 1, np.int64)
    tallest, heights = np.zeros(width, np.int64), np.zeros(width, np.int64)
    piles, lower = np.zeros((width, CARDS), np.int64), np.zeros((width, CARDS), np.int64)
    for column in range(width):
        pile = row = 0
        while columns[column, row] != NO_CARD:
            card = columns[column, row]
            pile |= 1 << card
            if row and not holds(columns[column, row - 1], card, colour):
                tallest[column] += 1
                piles[column, tallest[column]] = pile
                lower[column, tallest[column]] = FIRST_SUIT << card % SUITS & (1 << card) - 1
                offsets[card] = tallest[column] * strides[column]
            row += 1
        strides[column + 1] = strides[column] * (tallest[column] + 1)
    table, left = np.zeros(strides[width], np.int8), 0
    for index in range(1, len(table)):
        # The heights count up as the digits of the index.
        digit = 0
        while heights[digit] == tallest[digit]:
            left ^= piles[digit, heights[digit]]
            heights[digit] = 0
            digit += 1
        heights[digit] += 1
        left |= piles[digit, heights[digit]]
        least = _MANY
        for column in range(width):
            if heights[column]:
                stuck = lower[column, heights[column]] & left != 0
                least = min(least, table[index - strides[column]] + stuck)
        table[index] = least
    return table, offsets


@inlined
def least_moves(state: State, width: int, table: NDArray[np.int8], offsets: Words) -> int:
    """Looks the bound up."""
    index = 0
    for column in range(width):
        base = card_in(state.bases, column)
        index += offsets[base] * (state.loose >> base & 1)
    return int(table[index])

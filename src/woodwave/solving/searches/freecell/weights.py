"""What each feature of a position costs."""

from typing import NamedTuple

import numpy as np

from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.words import Words


class Weights(NamedTuple):
    """The cost of each of these."""

    move: int  # a move made so far
    in_play: int  # a card that is not home
    loose: int  # a card on one that is not its holder
    blocker: int  # a loose card above a lower one
    excess: int  # each rank by which it is higher
    blocks_suit: int  # a card above a lower one of its suit
    built_on_bottom: int  # a card in a run from a column's bottom
    built_on_loose: int  # a card in a run above no lower card
    built_on_blocker: int  # a card in any other run
    bottom: int  # a bottom card that is not a king
    low_bottom: int  # each rank by which it is lower
    gap: int  # an empty column, as a gain
    no_room: int  # no free cell or empty column
    little_room: int  # at most one
    some_room: int  # at most two
    held: int  # a card in a cell
    held_high: int  # one that is a nine or higher
    held_stuck: int  # one that no column takes
    movable: int  # a loose run that a column takes, as a gain
    over_lowest: int  # a card over the lowest buried one that fits
    over_next: int  # a card over another that fits
    same_cards: int  # a known position with the same cards home and loose
    same_counts: int  # four with as many home and loose


@helper
def weights_in(row: Words) -> Weights:
    """A row of a table of weights."""
    return Weights(
        row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7], row[8], row[9], row[10], row[11],
        row[12], row[13], row[14], row[15], row[16], row[17], row[18], row[19], row[20], row[21], row[22],
    )  # fmt: skip


# Fitted to take few nodes, each row on the deals that those above it miss.
QUICK = np.array(
    [
        [29, 57, 140, 9, 7, 12, -45, 2, 87, -21, 47, 80, 0, 40, 17, 166, 8, 14, 16, 73, 27, 9, 11],
        [0, 15, 100, 68, 0, 10, -26, 2, 36, 25, 68, 36, 7, 21, -6, 309, 4, 18, 50, 39, 37, 34, 7],
        [14, -26, 94, 21, 1, -17, -60, -2, 43, -23, 118, 124, 11, 93, -10, 59, -6, 7, 33, 30, 66, 29, 32],
        [8, 73, 176, -5, -17, -7, -33, 5, 20, -6, 65, 69, -6, 54, 15, 278, -2, 1, -24, -20, 3, 31, 2],
    ]
)
# Counts moves dear, for short lines.
SHORT = np.array(
    [[130, 110, 160, 10, 3, 2, -25, 18, 20, -5, 20, 55, 18, 55, 30, 110, 28, 12, 35, 52, 28, 5, 3]]
)
# For the beam, where ``move`` is the cost of each move that the lower bound says is still to come.
BEAM = np.array(
    [
        [131, 10, 84, 30, 4, -8, -3, 19, 24, 95, 4, 108, 60, 33, 48, 75, 55, -20, 50, 37, 14, 98, -1],
        [86, 37, 50, 1, 7, -5, -7, 17, 14, 34, 10, 50, 19, 33, 17, 59, 38, -14, 35, 28, 20, 65, -20],
    ]
)

"""What each feature of a position costs."""

from typing import NamedTuple

import numpy as np

from woodwave.solving.kernel.compiler import helper
from woodwave.solving.searches.freecell.cards import Words


class Weights(NamedTuple):
    """A cost for each."""

    move: int
    in_play: int
    loose: int
    blocker: int
    excess: int
    blocks_suit: int
    built_on_bottom: int
    built_on_loose: int
    built_on_blocker: int
    bottom: int
    low_bottom: int
    gap: int
    no_room: int
    little_room: int
    some_room: int
    held: int
    held_high: int
    held_stuck: int
    movable: int
    buried: int
    over_lowest: int
    over_next: int
    over_nearest: int


@helper
def weights_in(row: Words) -> Weights:
    """A row of a table of weights."""
    return Weights(
        row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7], row[8], row[9], row[10], row[11],
        row[12], row[13], row[14], row[15], row[16], row[17], row[18], row[19], row[20], row[21], row[22],
    )  # fmt: skip


QUICK = np.array([[5, 40, 60, 50, 5, 20, 0, 10, 25, 10, 4, 40, 60, 30, 10, 60, 10, 10, 20, 10, 20, 10, 10]])
SHORT = QUICK.copy()
SHORT[0, 0] = 50

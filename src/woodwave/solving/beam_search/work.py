"""The memory of a beam of one width."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodwave.engine.moves import MOST_MOVES, Moves
from woodwave.engine.state import MOST_CARDS, STATE, States
from woodwave.solving.kernel.compiler import helper, inlined
from woodwave.solving.kernel.memory import new_array, new_zeros
from woodwave.solving.kernel.words import Words

# Room for each place in the beam.
EXITS, OFFERS, CROWDS, SEEN, _TRAIL = 4, 24, 8, 64, 2048
PRICES = 512
_LEAST_TRAIL = 2**18

_OFFER = np.dtype([(name, np.int32) for name in ("parent", "step", "price", "crowd", "next")])
_COUNTS = "mode nodes_left width was_full trail_length first level last_level least_cost"
PROGRESS = np.dtype([(name, np.int64) for name in _COUNTS.split()])

_SMALL_ARRAYS = 8192
_FIXED_BYTES = (_OFFER.itemsize + 4) * MOST_MOVES + _SMALL_ARRAYS
_BYTES_PER_PLACE = (
    (2 + EXITS) * (STATE.itemsize + 4) + EXITS * (4 + 8) + OFFERS * _OFFER.itemsize + 4 * CROWDS + 8 * SEEN
)


class Work(NamedTuple):
    """A search's memory."""

    progress: NDArray[Any]
    """One record. The newest level begins at state ``first``. Its stage lasts until ``last_level``."""
    states: States
    """One for playing a win, and then two levels and the exits."""
    trail_ends: NDArray[np.int32]
    """For each state, its place in the trail."""
    trail: NDArray[np.int32]
    """For each position that was kept, the place of the one before, and the step from there."""
    exit_prices: NDArray[np.int32]
    exit_outlines: Words
    offers: NDArray[Any]
    """The steps that compete for the next level."""
    queue: NDArray[np.int32]
    """The first offer at each price."""
    crowds: NDArray[np.int32]
    seen: Words
    """Digests. A newer one may take an older one's place."""
    steps: Moves
    played: Moves


@inlined
def longest_trail(progress: Any, room: int) -> int:
    """What the nodes could fill, and the room holds beside the rest. Not above 0 if the beam is too wide."""
    spare = room - _FIXED_BYTES - _BYTES_PER_PLACE * progress.width
    return int(min(spare // 8, progress.nodes_left + 1, _LEAST_TRAIL + _TRAIL * progress.width))


@helper
def new_work(progress: NDArray[Any], trail_length: int) -> Work:
    """It has seen no position yet."""
    width = progress[0].width
    states = 1 + (2 + EXITS) * width
    return Work(
        progress,
        new_array(states, STATE),
        new_array(states, np.int32),
        new_array((trail_length, 2), np.int32),
        new_array(EXITS * width, np.int32),
        new_array(EXITS * width, np.int64),
        new_array(OFFERS * width + MOST_MOVES, _OFFER),
        new_array(PRICES, np.int32),
        new_array(CROWDS * width, np.int32),
        new_zeros(SEEN * width, np.int64),
        new_array(MOST_MOVES, np.int32),
        new_array(2 * MOST_CARDS, np.int32),
    )

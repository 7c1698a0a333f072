"""A beam's memory. A narrower beam uses the start of each array."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from woodwave.engine.moves import MOST_MOVES, Moves
from woodwave.engine.state import MOST_CARDS, STATE, State, States
from woodwave.solving.kernel.words import Words

# Widths are powers of two.
_NARROWEST, _WIDEST = 4, 2**14
# Room for each place in the beam.
EXITS, OFFERS, CROWDS, SEEN, _TRAIL = 4, 24, 8, 64, 512
PRICES = 512
_LEAST_TRAIL = 2**16

_OFFER = np.dtype([(name, np.int32) for name in ("parent", "step", "price", "crowd", "next")])
_COUNTS = "mode nodes_left widest width was_full trail_length first level last_level least_cost"
_PROGRESS = np.dtype([(name, np.int64) for name in _COUNTS.split()])


class Work(NamedTuple):
    """A search's memory."""

    progress: Any
    """The newest level begins at the state ``first``. Its stage ends at ``last_level`` unless it gains."""
    states: States
    """The start, and then two levels and the exits."""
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
    line: Moves


def new_work(start: State, mode: int, most_nodes: int) -> Work:
    """Room for as wide a beam as so many nodes could fill. Memory is touched only as the beam widens."""
    widest = min(_WIDEST, max(_NARROWEST, 1 << (most_nodes // 16).bit_length()))
    progress = np.zeros(1, _PROGRESS).view(np.recarray)[0]
    progress["mode"], progress["nodes_left"], progress["widest"] = mode, most_nodes, widest
    progress["width"] = _NARROWEST
    states = np.empty(1 + (2 + EXITS) * widest, STATE)
    states[0] = start
    return Work(
        progress,
        states,
        np.empty(len(states), np.int32),
        np.empty((_LEAST_TRAIL + _TRAIL * widest, 2), np.int32),
        np.empty(EXITS * widest, np.int32),
        np.empty(EXITS * widest, np.int64),
        np.empty(OFFERS * widest + MOST_MOVES, _OFFER),
        np.empty(PRICES, np.int32),
        np.empty(CROWDS * widest, np.int32),
        np.empty(SEEN * widest, np.int64),
        np.empty(MOST_MOVES, np.int32),
        np.empty(2 * MOST_CARDS, np.int32),
        np.empty(_LEAST_TRAIL, np.int32),
    )

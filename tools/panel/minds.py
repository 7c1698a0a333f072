"""What sets the panel's players apart: what they like, how fickle they are, and how much they overlook."""

from functools import cache
from random import Random
from typing import Any

import numba
import numpy as np

from woodwave.solving.kernel.words import Words

PLAYERS = 48

# A mind is a row of numbers. First come its tastes, each in hundredths of the usual liking.
BUILDING_UP, JOINING, UNCOVERING, GAPS, HIGH_CARDS, CAUTION = _TASTES = range(6)
# Then the most that a whim adds to a move's appeal, the moves in 1,024 that it overlooks, and its dice.
WHIM, SLIPS, DICE = range(6, 9)
# Last, the best move that it has thought of in this turn. A count of 0 uses the stock.
APPEAL, SOURCE, TARGET, COUNT = range(9, 13)

LAST_RESORT = 2
"""The appeal of the stock. An overlooked move has less, so it is found only when nothing else is left."""

# These have signatures, or Numba would compile them afresh for each constant that they are passed.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}


@cache
def minds(seed: int) -> Words:
    """The panel: a mind in each row."""
    chance = Random(seed)
    rows = np.zeros((PLAYERS, COUNT + 1), np.int64)
    for mind in rows:
        mind[: len(_TASTES)] = [50 + int(101 * chance.random()) for _ in _TASTES]
        mind[WHIM] = 1 + int(16 * chance.random())
        mind[SLIPS] = int(12 * chance.random() * chance.random())
        mind[DICE] = int(2**31 * chance.random())
    return rows


@numba.njit("void(int64[::1], int64, int64, int64, int64)", **_OPTIONS)
def consider(mind: Words, source: int, target: int, count: int, appeal: int) -> None:
    """Keeps the move in mind if it is the most appealing so far. One with no appeal is never made."""
    if appeal <= 0:
        return
    mind[DICE] = (mind[DICE] * 1_103_515_245 + 12_345) & (2**31 - 1)
    if count and mind[DICE] >> 21 < mind[SLIPS]:
        appeal = LAST_RESORT - 1
    elif count:
        appeal += LAST_RESORT + (mind[DICE] >> 10) % mind[WHIM]
    if appeal > mind[APPEAL]:
        mind[APPEAL], mind[SOURCE], mind[TARGET], mind[COUNT] = appeal, source, target, count


@numba.njit("int64(int64[::1], int64, int64)", **_OPTIONS)
def liking(mind: Words, taste: int, usual: int) -> int:
    """What something is worth to this player, given what it is worth to most."""
    return usual * int(mind[taste]) // 100

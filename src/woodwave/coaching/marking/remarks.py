"""What is said of a move: sentences, each as a key with fields."""

from enum import IntEnum, auto
from typing import Any, TypeAlias

import numpy as np

from woodwave.solving.kernel.compiler import helper

Remarks: TypeAlias = Any
"""A record of type ``REMARKS``."""


class Remark(IntEnum):
    """The key of a sentence in ``sentences.json``, which has them in this order."""

    # The room that a losing move spends.
    FILLS_CELL = auto()
    FILLS_LAST_CELL = auto()
    FILLS_COLUMN = auto()
    FILLS_LAST_COLUMN = auto()
    FILLS_BUILD_PILE = auto()
    FILLS_LAST_BUILD_PILE = auto()
    NEVER_WON_BACK = auto()
    LAST_NEVER_WON_BACK = auto()

    # What stops a win.
    NO_MOVE = auto()
    LOCKED = auto()
    LOCKED_BY_TWO = auto()
    LOCKED_IN_ALWAYS = auto()
    LOCKED_BY_TWO_IN_ALWAYS = auto()
    STUCK = auto()
    STUCK_ON_CARD = auto()
    STUCK_ON_CARDS = auto()
    NEVER_JOINS = auto()
    NO_MORE_SUITS = auto()
    ONE_MORE_SUIT = auto()
    FEW_MORE_SUITS = auto()
    NO_MORE_CARDS = auto()
    ONE_MORE_CARD = auto()
    FEW_MORE_CARDS = auto()
    RESERVES_KEEP = auto()
    RUNS_OUT_AT_ONCE = auto()
    RUNS_OUT = auto()
    RUNS_OUT_OF_PILES_AT_ONCE = auto()
    RUNS_OUT_OF_PILES = auto()
    UNEXPLAINED = auto()

    # An answer in Practice.
    WAITS = auto()
    FALLS_SHORT = auto()
    LEAVES = auto()
    LEAVES_AS_MUCH = auto()
    NO_MOVE_WINS = auto()
    CANNOT_TELL = auto()
    NO_WIN_KNOWN = auto()
    FALLS_JUST_SHORT = auto()
    TO_WIN_BACK = auto()
    MORE_TO_WIN_BACK = auto()
    WON_BACK = auto()


LONGEST_LINE = 128
"""Enough to move each of 52 cards and then join it."""
_MOST_REMARKS = 4

_REMARK = np.dtype([(name, np.int64) for name in ("key", "card", "other", "third", "pile", "number", "most")])
REMARKS = np.dtype(
    [
        ("count", np.int64),
        ("each", _REMARK, _MOST_REMARKS),
        ("line_length", np.int64),
        ("line", np.int64, LONGEST_LINE),  # The player's moves of a best try, which runs out.
    ],
    align=True,
)
"""``card``, ``other`` and ``third`` are cards of the engine. A sentence may use only some fields."""


@helper
def say(remarks: Remarks, key: Remark) -> Any:
    """Adds a sentence, and returns it to have its fields set."""
    remark = remarks.each[remarks.count]
    remark.key = key
    remarks.count += 1
    return remark

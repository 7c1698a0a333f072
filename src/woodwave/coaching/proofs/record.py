"""A question about a position with no hidden card, and its answer, as the record that the unit takes."""

from typing import Any, TypeAlias

import numpy as np

from woodwave.coaching.options import OPTIONS
from woodwave.engine.state import STATE
from woodwave.solving.job import SOLVER

Proof: TypeAlias = Any
"""A record of type ``PROOF``."""

WAY_ON, BEST_CHOICE, EVERY_CHOICE, PROVE, SEARCH, DISTINCT_MOVES = range(6)

MEMO_SEARCHES = 256
MEMO_MOVES = 384
_MEMO = np.dtype(
    [
        ("count", np.int64),
        ("keys", np.int64, MEMO_SEARCHES),
        ("outcomes", np.int32, MEMO_SEARCHES),
        ("lengths", np.int32, MEMO_SEARCHES),
        ("moves", np.int32, (MEMO_SEARCHES, MEMO_MOVES)),
    ],
    align=True,
)

PROOF = np.dtype(
    [
        ("solver", SOLVER),
        ("mode", np.int64),
        ("question", np.int64),
        ("nodes", np.int64),
        ("chance", np.float64),
        ("options", OPTIONS),
        ("memo", _MEMO),
        ("start", STATE),
    ],
    align=True,
)
"""``chance`` is 1, 0 or ``UNDECIDED``. There is no option if there is no move to give.

- ``WAY_ON``: one option, the coach's move with those meant to follow it. Following these never circles.
- ``BEST_CHOICE``: that, with the chance.
- ``EVERY_CHOICE``: that, and then every other legal move with its chance and its line.
- ``PROVE``: the chance, and for a win a line that has no move that may circle before its first gain.
- ``SEARCH``: the same from one search of ``nodes``. Following its lines afresh may circle.
- ``DISTINCT_MOVES``: every legal move and its ``same_as``, with no search.

``memo`` holds the latest searches, and changes no answer. Start with a cleared record for each game, and ask
it again and again to spare them.
"""

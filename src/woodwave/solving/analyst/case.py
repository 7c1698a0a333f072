"""A question to the solver and its answer, as the record that the unit ``analyst`` takes."""

from typing import Any, TypeAlias

import numpy as np

from woodwave.engine.state import STATE
from woodwave.play.record import MOST_STEPS
from woodwave.solving.job import LONGEST_LINE, SOLVER

Case: TypeAlias = Any
"""A record of type ``CASE``."""
Known: TypeAlias = Any
"""A record of type ``KNOWN``."""

VERDICT, HINT, SOLUTION, TURNING_POINT = range(4)
MOST_MOMENTS = MOST_STEPS + 1
NO_MOMENT = -1
_MOST_MEASURES = 5

KNOWN = np.dtype(
    [("count", np.int64), ("keys", np.int64, LONGEST_LINE), ("moves", np.int32, LONGEST_LINE)], align=True
)
"""The next move from each position on the winning lines that have been found in one kind of game."""

CASE = np.dtype(
    [
        ("solver", SOLVER),
        ("question", np.int64),
        ("offers", np.int64),  # Whether to look for an offer.
        ("best", np.int64, _MOST_MEASURES),  # For a hint: the moment's highest progress, and then zeros.
        ("count", np.int64),
        ("modes", np.int8, MOST_MOMENTS),
        ("states", STATE, MOST_MOMENTS),
        ("switched", STATE),  # For an offer: the position after a switch to ``off``.
        ("known", KNOWN),  # It goes in, and comes out with what was learned.
        ("fault", np.int64),  # A search claimed a false win, so there is no answer.
        ("verdict", np.int64),
        ("length", np.int64),
        ("moves", np.int32, LONGEST_LINE),  # The known line from now to the win.
        ("guess", np.int64),  # For a hint with no such line: a move, or ``NO_MOVE``.
        ("offer", np.int64),  # No win is known with automatic building, and one is after switching it off.
        ("turning_point", np.int64),  # The last moment known to be winnable, unless that is now.
        ("certain", np.int64),  # The moment after it is proved lost.
        ("start", np.int64),  # The verdict on the first moment.
    ],
    align=True,
)
"""``modes`` and ``states`` hold ``count`` moments, of which the last is now. Only ``TURNING_POINT`` needs any
other: it takes them all, from the last before the first move. The longest game that can be played fits.
"""

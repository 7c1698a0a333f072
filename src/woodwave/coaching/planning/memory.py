"""All that the coach works with, as one record that compiled code passes as a pointer."""

from typing import Any, TypeAlias

import numpy as np

from woodwave.coaching.options import OPTIONS
from woodwave.coaching.planning.features import general, wood
from woodwave.coaching.planning.features.notes import KINDS, NOTES, VIEWS
from woodwave.engine.moves import MOST_MOVES
from woodwave.engine.state import RULES, STATE

Coach: TypeAlias = Any
"""A record of type ``COACH``."""

FIRST_UNITS = 64
SECOND_UNITS = 32
CALIBRATION_TERMS = 8
MOST_NODES = 4096
MOST_CONTENDERS = 8
LONGEST_PLAN = 64
SLOTS = 4 * MOST_NODES
MEMOS = 4096
GENERAL_FEATURES, WOOD_FEATURES = range(2)
FEATURE_COUNTS = general.FEATURE_COUNT, wood.FEATURE_COUNT

# A *value* is the log-odds of a win. Choices go by the *score*, which adds a taste for tidy, short ways.
_JUDGEMENT = [("value", np.float64), ("score", np.float64)]
_NODE = np.dtype([*_JUDGEMENT, ("parent", np.int64), ("step", np.int64), ("steps", np.int64)])
_PLAN = np.dtype([*_JUDGEMENT, ("key", np.int64), ("length", np.int64), ("steps", np.int32, LONGEST_PLAN)])

COACH = np.dtype(
    [
        # The network. The last row of ``second`` is its bias, and the second row of ``output`` has its
        # bias and then its weight for the features' tidiness.
        ("first", np.float32, (max(FEATURE_COUNTS), FIRST_UNITS)),
        ("second", np.float32, (FIRST_UNITS + 1, SECOND_UNITS)),
        ("output", np.float32, (2, SECOND_UNITS)),
        # What its units held last. The shared view's row holds the sum over all views.
        ("views", np.float32, (VIEWS, FIRST_UNITS)),
        ("hidden_units", np.float32, (1, SECOND_UNITS)),
        ("notes", NOTES),
        ("tidiness", np.int64),
        # The calibrations for ``safe`` and ``always``, and the one that is in use.
        ("calibrations", np.float64, (2, CALIBRATION_TERMS)),
        ("calibration", np.float64, CALIBRATION_TERMS),
        # Likewise, the share that is real of an estimated drop from the coach's move to another.
        ("real_shares", np.float64, 2),
        ("real_share", np.float64),
        # The game, and the fields of ``Effort``. Under ``off``, the mode is ``safe``, but ``by_hand``.
        ("rules", RULES),
        *((name, np.int64) for name in ("features", "mode", "by_hand", "ignores_suits")),
        *((name, np.int64) for name in ("turn", "reply", "contenders")),
        ("neatness", np.float64),
        ("step_cost", np.float64),
        # One search. A slot has a position's hash and the number of the search, so none needs clearing.
        ("node_count", np.int64),
        ("searches", np.int64),
        ("nodes", _NODE, MOST_NODES),
        ("could_show", np.int64, KINDS),
        ("heap", np.int64, MOST_NODES),
        ("slots", np.int64, (SLOTS, 2)),
        ("steps", np.int32, 3 * MOST_MOVES),
        # What is remembered only saves time: no answer depends on it.
        ("plans", _PLAN, MEMOS),
        ("look_keys", np.int64, MEMOS),
        ("looks", np.float64, MEMOS),
        ("contending", _PLAN, MOST_CONTENDERS),
        # The question, which is about ``asked``, and the answer.
        ("question", np.int64),
        ("move", np.int64),
        ("terms", np.float64, CALIBRATION_TERMS),
        ("moves", np.int32, 3 * MOST_MOVES),
        ("options", OPTIONS),
        ("asked", STATE),
        ("states", STATE, MOST_NODES),
        ("exits", STATE, MOST_CONTENDERS),
        ("spare", STATE, 3),
    ],
    align=True,
)

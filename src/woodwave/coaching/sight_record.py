"""A sight as compiled code is handed it, with the means to judge it."""

from typing import Any, TypeAlias

import numpy as np

from woodwave.coaching.estimates import coach_for
from woodwave.coaching.seen import seen_state
from woodwave.coaching.sight import Sight
from woodwave.engine.encoding import MODES
from woodwave.engine.state import STATE
from woodwave.solving.job import SOLVER
from woodwave.solving.searches import solver_for

SightRecord: TypeAlias = Any
"""A record of type ``SIGHT``."""

SIGHT = np.dtype([("solver", SOLVER), ("coach", np.int64), ("mode", np.int64), ("seen", STATE)], align=True)
"""``coach`` is the address of a ``COACH`` for the game and the mode. Only hidden cards need one."""


def write_sight(record: SightRecord, sight: Sight) -> None:
    """The record is good on this thread, until it asks about other games."""
    record["solver"], record["mode"] = solver_for(sight.game), MODES[sight.mode]
    record["seen"] = seen_state(sight)
    record["coach"] = 0 if sight.is_known else coach_for(sight.game, sight.mode).address

"""What a search is asked and what it answers, as the record that every search's unit takes."""

from typing import Any, TypeAlias

import numpy as np

from woodwave.engine.state import RULES, STATE, State
from woodwave.solving.budget import METER_CELLS, NODE_LIMIT, NODES_USED, STOP_ADDRESS
from woodwave.solving.kernel.budget import UNKNOWN
from woodwave.solving.kernel.compiler import helper, inlined
from woodwave.solving.kernel.memory import copy_record
from woodwave.solving.kernel.units import call_unit

Solver: TypeAlias = Any
"""A record of type ``SOLVER``."""
Job: TypeAlias = Any
"""A record of type ``JOB``."""

LONGEST_LINE = 8192
DECIDE, FIND_SHORTER = range(2)
_TUNING_WORDS = 2048

SOLVER = np.dtype(
    [
        ("rules", RULES),
        ("search", np.int64),  # The number of its unit.
        ("quick_nodes", np.int64),
        ("room", np.int64),  # The most bytes that a search may take.
        ("stop_address", np.int64),  # Of the word that calls off every search, or 0.
        ("tuning", np.int64, _TUNING_WORDS),  # What the search makes of the description.
    ],
    align=True,
)
"""All that it takes to search one game's positions."""

JOB = np.dtype(
    [
        ("solver", SOLVER),
        ("task", np.int64),
        ("attempt", np.int64),
        ("mode", np.int64),
        ("meter", np.int64, METER_CELLS),
        ("outcome", np.int64),
        ("length", np.int64),
        ("moves", np.int32, LONGEST_LINE),
        ("start", STATE),
    ],
    align=True,
)
"""To ``DECIDE``, a search gives ``start`` an outcome, and for a win lists the player's moves. It is the
player's turn even if automatic moves are due, as they are straight after a take-back. ``LOST`` is only for a
complete search in which every reduction is sound. The search leaves ``start`` as it is.

To ``FIND_SHORTER``, it is given a winning line, and attempts that count from 0. It answers ``WON`` with
another line, ``UNKNOWN`` if this attempt found none, or ``LOST`` once it has no attempt left.
"""


@helper
def prepare(job: Job, solver: Solver, start: State, mode: int, nodes: int) -> None:
    """Makes it a job to decide that position within so many nodes."""
    copy_record(job.solver, solver)
    copy_record(job.start, start)
    job.task, job.attempt, job.mode, job.outcome, job.length = DECIDE, 0, mode, UNKNOWN, 0
    job.meter[NODES_USED], job.meter[NODE_LIMIT], job.meter[STOP_ADDRESS] = 0, nodes, solver.stop_address


@inlined
def run_search(job: Job) -> None:
    """Hands it to the game's search. A line too long for the record is no answer."""
    call_unit(job.solver.search, job)
    if job.length > LONGEST_LINE:
        job.outcome, job.length = UNKNOWN, 0


@helper
def add_move(job: Job, move: int) -> None:
    """Adds one of the player's moves to the line."""
    job.moves[min(job.length, LONGEST_LINE - 1)] = move
    job.length += 1

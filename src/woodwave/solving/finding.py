"""Finds a tidy winning line, and believes it only once the engine has replayed it."""

from woodwave.engine.moves import is_won
from woodwave.solving.detours import cut_detours
from woodwave.solving.job import FIND_SHORTER, JOB, Job, run_search
from woodwave.solving.kernel.budget import UNKNOWN, WON
from woodwave.solving.kernel.memory import new_array
from woodwave.solving.kernel.units import unit
from woodwave.solving.turns import TURNS, replay, write_moves

TIDY = FIND_SHORTER + 1
"""A task that needs no search: the job holds a winning line already."""
FALSE_WIN = UNKNOWN + 1
"""The outcome if a line has an illegal move or stops short. It is a bug, and never a verdict."""


@unit("finding", JOB)
def find_tidy_line(job: Job) -> None:
    """Does a job that has been prepared. The line of a win is legal, and has no detours."""
    if job.task == TIDY or is_won(job.solver.rules, job.start):
        job.outcome = WON
    else:
        run_search(job)
    if job.outcome != WON:
        job.length = 0
        return
    line = new_array(1, TURNS)[0]
    if replay(line, job) and is_won(line.rules, line.steps[line.length].state):
        cut_detours(line)
        write_moves(line, job)
    else:
        job.outcome, job.length = FALSE_WIN, 0

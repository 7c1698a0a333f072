"""Finds a tidy winning line."""

from woodwave.engine.moves import is_won
from woodwave.solving.job import JOB, Job, run_search
from woodwave.solving.kernel.budget import WON
from woodwave.solving.kernel.units import unit


@unit("finding", JOB)
def find_tidy_line(job: Job) -> None:
    """Decides a job that has been prepared. The line of a win has no detours."""
    if is_won(job.solver.rules, job.start):
        job.outcome = WON
    else:
        run_search(job)

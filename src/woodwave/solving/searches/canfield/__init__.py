"""Canfield's search, which is exact."""

import numpy as np

from woodwave.solving.job import DECIDE, JOB, LONGEST_LINE, Job
from woodwave.solving.kernel.budget import LOST, WON
from woodwave.solving.kernel.memory import new_array
from woodwave.solving.kernel.units import unit
from woodwave.solving.search import Search
from woodwave.solving.searches.canfield.best_first import search
from woodwave.solving.searches.canfield.encoding import read_deal, read_state
from woodwave.solving.searches.canfield.translation import add_moves

# The deal and the moves of a win.
_OTHER_BYTES = 70_000


@unit("search-canfield", JOB)
def search_canfield(job: Job) -> None:
    """Decides a position. It has no search for shorter lines."""
    if job.task != DECIDE:
        job.outcome = LOST
        return
    deal = read_deal(job.solver.rules, job.start, job.mode)
    start, found = read_state(job.solver.rules, job.start, deal), new_array(LONGEST_LINE, np.int64)
    job.outcome, length = search(start, deal, job.solver.room - _OTHER_BYTES, job.meter, found)
    job.length = 0
    if job.outcome == WON:
        add_moves(job, found, length)


class CanfieldSearch(Search):
    """A best-first search over the moves that cannot be taken back."""

    unit = search_canfield
    quick_nodes = 60_000


SEARCH = CanfieldSearch()

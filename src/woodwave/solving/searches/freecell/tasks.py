"""The unit, and what it does for each of a job's tasks."""

import numpy as np

from woodwave.engine.moves import target_of
from woodwave.solving.job import DECIDE, JOB, LONGEST_LINE, Job
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, is_spent, nodes_left
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import new_array, record_in
from woodwave.solving.kernel.units import unit
from woodwave.solving.kernel.words import Words
from woodwave.solving.searches.freecell.beam import beam, beam_bytes
from woodwave.solving.searches.freecell.best_first import (
    NODE_BYTES,
    STEP_FIELDS,
    Scratch,
    new_scratch,
    new_tree,
    room_for,
)
from woodwave.solving.searches.freecell.encoding import load
from woodwave.solving.searches.freecell.least_moves import tabulate
from woodwave.solving.searches.freecell.restart_plans import PLANS
from woodwave.solving.searches.freecell.restarts import follow_plan
from woodwave.solving.searches.freecell.state import State, settle
from woodwave.solving.searches.freecell.translation import play_steps
from woodwave.solving.searches.freecell.variant import Variant, variant_of
from woodwave.solving.searches.freecell.weights import BEAM, QUICK, SHORT, weights_in

# The steps, and an allowance for the small arrays.
_FIXED_BYTES = 8 * STEP_FIELDS * LONGEST_LINE + 40_000
_LEAST_ROOM = _FIXED_BYTES + 100 * NODE_BYTES
# The attempts that are no larger share one tree.
_SHARED_ROOM = 10_900

_FIRST_WIDTH = 100
_MOST_DOUBLINGS = 20
_MOST_IN_A_BEAM = 1_500_000


@unit("search-freecell", JOB)
def solve(job: Job) -> None:
    """Decides a position, or looks for a shorter line."""
    if job.solver.room < _LEAST_ROOM:
        job.outcome = UNKNOWN if job.task == DECIDE else LOST
        return
    variant, scratch = variant_of(job.solver.rules, job.mode), new_scratch()
    root = load(job.solver.rules, job.start, variant.colour, scratch.start)
    # Forced building waits for the player's first move.
    if not variant.forced:
        root = settle(root, variant, scratch.start)
    steps = new_array((LONGEST_LINE, STEP_FIELDS), np.int64)
    if job.task == DECIDE:
        job.outcome, length = _decide(job, root, variant, scratch, steps)
    else:
        job.outcome, length = _find_shorter(job, root, variant, scratch, steps)
    if job.outcome == WON:
        play_steps(job, steps, length)


@helper
def _decide(job: Job, root: State, variant: Variant, scratch: Scratch, steps: Words) -> tuple[int, int]:
    """If the position is won, a less greedy search has one try at a shorter line."""
    plans, room = record_in(job.solver.tuning, PLANS), (job.solver.room - _FIXED_BYTES) // NODE_BYTES
    shared = new_tree(room_for(min(room, _SHARED_ROOM), job.meter))
    problem = root, variant, scratch, shared, room - len(shared.links), job.meter
    outcome, length = follow_plan(plans.deciding, QUICK, steps, *problem)
    if outcome != WON or length > len(steps):
        return (LOST if outcome == LOST else UNKNOWN), 0
    again, shorter = follow_plan(plans.shortening, SHORT, steps[:length], *problem)
    return WON, min(length, shorter) if again == WON else length


@helper
def _find_shorter(job: Job, root: State, variant: Variant, scratch: Scratch, steps: Words) -> tuple[int, int]:
    """Each attempt is a wider beam, bounded by the job's line."""
    rules, most = job.solver.rules, plain(-1)
    for turn in range(job.length):
        most += target_of(plain(job.moves[turn])) >= rules.first_cell
    width = _FIRST_WIDTH << min(job.attempt, _MOST_DOUBLINGS)
    if most < 0 or is_spent(job.meter) or width * (most + 1) > _MOST_IN_A_BEAM:
        return LOST, 0
    room = job.solver.room - _FIXED_BYTES - beam_bytes(width, most, nodes_left(job.meter))
    bounds = tabulate(rules, job.start, variant.colour, room)
    if not len(bounds.table):
        return LOST, 0
    weights = weights_in(BEAM[job.attempt % len(BEAM)])
    return beam(root, variant, scratch, bounds, weights, width, most, job.meter, steps)

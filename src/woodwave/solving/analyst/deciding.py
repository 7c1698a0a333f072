"""Searches on behalf of one question, within one allowance of nodes, and remembers the wins that it finds."""

from typing import Any, TypeAlias

import numpy as np

from woodwave.engine.state import State
from woodwave.solving.analyst.case import MOST_MOMENTS, Case
from woodwave.solving.analyst.remembering import follow, remember
from woodwave.solving.budget import NODES_USED
from woodwave.solving.finding import FALSE_WIN, find_tidy_line
from woodwave.solving.job import JOB, prepare
from woodwave.solving.kernel.budget import UNKNOWN, WON
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.turns import TURNS, begin, replay

# Every limit is in nodes, so that every machine gives the same answers.
# These are multiples of the search's quick budget, which is about a tenth of a second.
FULL_EFFORT = 25
PROBING_EFFORT = 10
EFFORT_FOR_A_QUESTION = 150
# Even a search of a few nodes takes a while to set up.
_MOST_SEARCHES_AN_EFFORT = 10

Work: TypeAlias = Any
"""A record of type ``WORK``."""
WORK = np.dtype(
    [
        ("nodes_left", np.int64),
        ("verdicts", np.int64, MOST_MOMENTS),
        ("efforts", np.int64, MOST_MOMENTS),  # The most that each moment has been searched with.
        ("job", JOB),
        ("line", TURNS),
    ],
    align=True,
)


@helper
def start_work(case: Case, work: Work) -> None:
    """Nothing has been searched yet."""
    work.nodes_left = EFFORT_FOR_A_QUESTION * case.solver.quick_nodes
    for moment in range(case.count):
        work.verdicts[moment], work.efforts[moment] = UNKNOWN, 0


@helper
def knows_win(case: Case, work: Work, state: State, mode: int) -> bool:
    """Whether the position is winnable without any search. If so, ``work.line`` wins it."""
    begin(work.line, case.solver.rules, state, mode)
    return follow(case.known, work.line)


@helper
def verdict_at(case: Case, work: Work, moment: int, effort: int) -> int:
    """Whether the game can be won from that moment, in its mode. No search is made twice."""
    if work.verdicts[moment] == UNKNOWN:
        more = effort if effort > work.efforts[moment] else 0
        work.verdicts[moment] = decide(case, work, case.states[moment], plain(case.modes[moment]), more)
        work.efforts[moment] = max(effort, work.efforts[moment])
    return int(work.verdicts[moment])


@helper
def decide(case: Case, work: Work, state: State, mode: int, effort: int) -> int:
    """The same for any position."""
    if knows_win(case, work, state, mode):
        return WON
    job, quick = work.job, case.solver.quick_nodes
    nodes = min(effort * quick, work.nodes_left)
    if nodes <= 0:
        return UNKNOWN
    prepare(job, case.solver, state, mode, nodes)
    find_tidy_line(job)
    work.nodes_left -= max(job.meter[NODES_USED], quick // _MOST_SEARCHES_AN_EFFORT)
    return learn(case, work)


@helper
def learn(case: Case, work: Work) -> int:
    """Keeps the line of the job that has just been done, and returns its verdict."""
    if work.job.outcome == FALSE_WIN:
        case.fault = True
        return UNKNOWN
    if work.job.outcome == WON:
        replay(work.line, work.job)
        remember(case.known, work.line)
    return int(work.job.outcome)

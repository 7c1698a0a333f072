"""The parts of FreeCell's search, one at a time."""

from woodwave.engine.encoding import move_of
from woodwave.solving.budget import Budget
from woodwave.solving.job import FIND_SHORTER
from woodwave.solving.kernel.budget import UNKNOWN, VERDICTS, WON
from woodwave.solving.kernel.memory import record_in
from woodwave.solving.line import Line
from woodwave.solving.searches import search_for
from woodwave.solving.searches.freecell.restart_plans import PLANS, Attempt


def thorough_verdict(position, mode, room=170_000):
    """What the complete search says alone. In ``solve`` the quick ones find most wins before it runs."""
    search, budget = search_for(position.game), Budget()
    job = search.new_job(Line(position, mode), budget)
    plans = record_in(job["solver"]["tuning"], PLANS)
    plans.deciding[:] = plans.shortening[:] = 0
    plans.deciding[0] = Attempt(room, thorough=True)
    search.unit(job)
    return VERDICTS[job["outcome"]]


def first_shorter_line(line):
    """The line of the first attempt that finds one."""
    game, budget = line.start.game, Budget()
    job = search_for(game).new_job(line, budget)
    job["task"] = FIND_SHORTER
    while job["outcome"] == UNKNOWN:
        search_for(game).unit(job)
        job["attempt"] += 1
    assert job["outcome"] == WON
    found = Line(line.start, line.mode)
    for move in job["moves"][: job["length"]]:
        found.play(move_of(game, move))
    return found

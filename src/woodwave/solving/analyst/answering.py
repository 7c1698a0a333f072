"""Answers a whole question, so that a browser has nothing left to decide."""

from woodwave.engine.moves import NO_MOVE
from woodwave.engine.playing import OFF
from woodwave.solving.analyst.case import CASE, HINT, NO_MOMENT, SOLUTION, TURNING_POINT, Case
from woodwave.solving.analyst.deciding import (
    FULL_EFFORT,
    PROBING_EFFORT,
    WORK,
    decide,
    knows_win,
    learn,
    start_work,
    verdict_at,
)
from woodwave.solving.analyst.guessing import guess
from woodwave.solving.analyst.looking_back import look_back
from woodwave.solving.job import prepare
from woodwave.solving.kernel.budget import UNKNOWN, WON
from woodwave.solving.kernel.compiler import plain
from woodwave.solving.kernel.memory import new_array
from woodwave.solving.kernel.units import unit
from woodwave.solving.shortening import shorten
from woodwave.solving.turns import write_moves

_SHORTENING_EFFORT = 8


@unit("analyst", CASE)
def answer_question(case: Case) -> None:
    """Fills in the answer."""
    work, rules, now = new_array(1, WORK)[0], case.solver.rules, case.count - 1
    state, mode = case.states[now], plain(case.modes[now])
    case.fault = case.length = case.offer = case.certain = 0
    case.guess, case.turning_point, case.start = NO_MOVE, NO_MOMENT, UNKNOWN
    start_work(case, work)
    case.verdict = verdict_at(case, work, now, plain(FULL_EFFORT))
    if knows_win(case, work, state, mode):
        if case.question == SOLUTION:
            prepare(work.job, case.solver, state, mode, _SHORTENING_EFFORT * case.solver.quick_nodes)
            write_moves(work.line, work.job)
            shorten(work.job)
            learn(case, work)
        case.length = work.line.length
        for turn in range(case.length):
            case.moves[turn] = work.line.steps[turn + 1].move
    elif case.question == HINT:
        case.guess = guess(rules, state, mode, case.best)
    if case.question == TURNING_POINT:
        look_back(case, work)
    # The search in another mode comes last, since its line could crowd out the one that the others use.
    if case.offers and rules.takes_cards and mode != OFF and case.verdict != WON:
        case.offer = decide(case, work, case.switched, plain(OFF), plain(PROBING_EFFORT)) == WON

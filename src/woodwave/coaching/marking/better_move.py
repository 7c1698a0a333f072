"""What speaks for a move, and for a better move as against the one that was made."""

from woodwave.coaching.marking.record import Marking
from woodwave.coaching.options import Options
from woodwave.coaching.reasons.cases import state_case
from woodwave.coaching.reasons.finding import find_facts
from woodwave.coaching.reasons.finding.case import CASE, MOST_STEPS, NOTHING, Case, pile_of
from woodwave.engine.moves import USE_STOCK, count_of, source_of, target_of
from woodwave.engine.state import size
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.memory import copy_record, new_record


@helper
def speak_for_win(marking: Marking, move: int, then: Options) -> None:
    """Gives the reason for a move that keeps a win. The first of those options, if any, follows it."""
    sight, case = marking.sight, marking.advice.case
    state_case(case, sight.solver.rules, sight.mode, sight.seen, then, plain(0))
    case.planned = min(case.planned + 1, MOST_STEPS)
    for step in range(case.planned - 1, 0, -1):
        case.plan[step] = case.plan[step - 1]
    case.plan[0], case.chance, case.equals = move, 1.0, 0
    find_facts(case)
    marking.has_reason = True


@helper
def speak_for_better(marking: Marking, played: int) -> None:
    """Gives the first option of ``marking.advice``, and a reason that is not just as true of ``played``."""
    sight, options, case = marking.sight, marking.advice.options, marking.advice.case
    if not options.count:
        return
    worse, own = new_record(CASE), plain(0)
    for place in range(options.count):
        if options.each[place].move == played and options.each[place].same_as == place:
            own = place
    state_case(worse, sight.solver.rules, sight.mode, sight.seen, options, own)
    if worse.plan[0] != played:
        worse.plan[0], worse.planned = played, 1
    find_facts(worse)
    state_case(case, sight.solver.rules, sight.mode, sight.seen, options, plain(0))
    find_facts(case)
    marking.best, marking.has_reason = options.each[0].move, True
    chosen, clearest = plain(0), plain(0)
    # The last fact of each case is only the coach's rating.
    for place in range(case.found - 1):
        if not _is_shared(case, place, worse):
            clearness = 1 + (marking.best == USE_STOCK and _warns_of(case, place, played))
            if clearness > clearest:
                chosen, clearest = place, clearness
    copy_record(case.facts[0], case.facts[chosen])


@inlined
def _is_shared(case: Case, place: int, worse: Case) -> bool:
    fact, is_shared = case.facts[place], False
    for number in range(worse.found - 1):
        is_shared |= worse.facts[number].claim == fact.claim and worse.facts[number].card == fact.card
    return is_shared


@inlined
def _warns_of(case: Case, place: int, move: int) -> bool:
    """Whether the fact is about the card that moves, and about the pile that it covers, if any."""
    fact, target = case.facts[place], target_of(move)
    covered = target if target >= case.rules.first_cell and size(case.start, target) else NOTHING
    named = NOTHING if fact.other == NOTHING else pile_of(case, plain(fact.other))
    return bool(fact.card == case.start.starts[source_of(move) + 1] - count_of(move) and named == covered)

"""What speaks for a move, and for a better move as against the one that was made."""

from woodwave.coaching.marking.record import Marking
from woodwave.coaching.marking.shared_facts import is_shared, is_warning
from woodwave.coaching.options import UNDECIDED, Options
from woodwave.coaching.reasons.cases import state_case
from woodwave.coaching.reasons.claims import Claim
from woodwave.coaching.reasons.finding import find_facts
from woodwave.coaching.reasons.finding.case import CASE, MOST_STEPS, NOTHING, Case, is_column, note
from woodwave.coaching.reasons.finding.needs import could_be_built_on
from woodwave.coaching.reasons.finding.trace import top_spot
from woodwave.engine.moves import NO_MOVE
from woodwave.engine.state import size
from woodwave.solving.kernel.compiler import helper, plain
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
    """Gives the first option of ``marking.advice``, and a reason that does not hold of ``played``.

    ``marking.chance`` is that of ``played``. Only if that is no worse may the reason be true of both.
    """
    sight, options, case = marking.sight, marking.advice.options, marking.advice.case
    if not options.count:
        return
    state_case(case, sight.solver.rules, sight.mode, sight.seen, options, plain(0))
    find_facts(case)
    marking.best, marking.has_reason = options.each[0].move, True
    own = plain(-1)
    for place in range(options.count):
        if options.each[place].move == played:
            own = place
    if played == NO_MOVE or own == 0 or (own > 0 and options.each[own].same_as == 0):
        return
    worse = new_record(CASE)
    has_line = own > 0 and options.each[own].same_as == own
    state_case(worse, sight.solver.rules, sight.mode, sight.seen, options, own if has_line else 0)
    if not has_line:
        worse.plan[0], worse.planned = played, 1
    find_facts(worse)
    chosen = _telling_fact(case, worse)
    if chosen != NOTHING:
        copy_record(case.facts[0], case.facts[chosen])
    elif (case.chance == 1 > marking.chance) if case.is_proved else marking.chance < marking.before:
        case.found = 0
        _note_fault(case, worse)
        _note_ratings(case, marking.chance)


@helper
def _telling_fact(case: Case, worse: Case) -> int:
    """The place of the first that warns of the worse move, or else of the first that is not true of it."""
    chosen = NOTHING
    # The last fact is only the coach's rating.
    for place in range(case.found - 1):
        if not is_shared(case, case.facts[place], worse):
            if is_warning(case.facts[place]):
                return place
            chosen = place if chosen == NOTHING else chosen
    return chosen


@helper
def _note_fault(case: Case, worse: Case) -> None:
    """What the worse move spends, covers or sends up, and the better one leaves alone."""
    ours, theirs = case.steps[0], worse.steps[0]
    if theirs.card == NOTHING:
        return
    if theirs.goes_up:
        stays = top_spot(case.next_table, theirs.source) == theirs.card
        if stays and is_column(case, theirs.source) and could_be_built_on(case, theirs.card):
            note(case, Claim.KEEPS_DOWN, theirs.card)
    elif theirs.onto != NOTHING:
        stays = top_spot(case.next_table, theirs.target) == theirs.onto
        is_covered = size(worse.next_table.state, theirs.target) > size(case.start, theirs.target)
        if stays and is_covered:
            note(case, Claim.KEEPS_OPEN, theirs.card, theirs.onto)
    elif ours.card == NOTHING or ours.goes_up or ours.onto != NOTHING:
        stays = not size(case.next_table.state, theirs.target)
        only_changes_places = theirs.left == 0 and is_column(case, theirs.source)
        if stays and size(worse.next_table.state, theirs.target) and not only_changes_places:
            note(case, Claim.KEEPS_GAP, theirs.card, pile=theirs.target)


@helper
def _note_ratings(case: Case, worse_chance: float) -> None:
    if case.is_proved:
        note(case, Claim.SURER_THAN_PLAYED if worse_chance == UNDECIDED else Claim.WINS_UNLIKE_PLAYED)
    else:
        note(case, Claim.RATED_ABOVE_PLAYED)

"""Whether a move is wrong, for a review and for Practice alike."""

from woodwave.coaching.advising import BEST_CHOICE, CHANCE, EVERY_CHOICE
from woodwave.coaching.marking.better_move import speak_for_better
from woodwave.coaching.marking.estimated import chance_after, is_mistake
from woodwave.coaching.marking.proved import loses
from woodwave.coaching.marking.record import Marking
from woodwave.coaching.marking.turns import ask_coach
from woodwave.coaching.planning.memory import COACH
from woodwave.coaching.seen import is_known
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.memory import copy_record, record_at


@inlined
def is_open(marking: Marking) -> bool:
    """Whether no card is hidden."""
    return is_known(marking.sight.solver.rules, marking.sight.seen)


@helper
def find_better(marking: Marking, played: int) -> bool:
    """Whether a review marks the move. If so, it gives the better one with its reason."""
    if not (loses(marking, played) if is_open(marking) else is_mistake(marking, played)):
        return False
    if not is_open(marking):
        ask_coach(marking, marking.sight.seen, plain(EVERY_CHOICE))
    speak_for_better(marking, played)
    return True


@helper
def offer_best(marking: Marking, played: int) -> None:
    """Gives the coach's move and its reason beside one that is fine, without weighing every other."""
    options = marking.advice.options
    ask_coach(marking, marking.sight.seen, plain(CHANCE))
    if not options.count:
        return
    chance_after(marking, played)
    weighed = record_at(marking.sight.coach, COACH).options
    if weighed.each[0].digest == options.each[0].digest:
        ask_coach(marking, marking.sight.seen, plain(BEST_CHOICE))
        marking.best, marking.has_reason = options.each[0].move, True
        return
    own, start = options.each[1], options.each[0].line_end
    copy_record(own, weighed.each[0])
    for step in range(own.line_end):
        options.lines[start + step] = weighed.lines[step]
    own.same_as, own.line_start, own.line_end = 1, start, start + own.line_end
    own.chance, options.count = min(marking.chance, options.each[0].chance), 2
    speak_for_better(marking, played)

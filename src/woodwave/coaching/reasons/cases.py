"""Makes a case of one of the coach's options."""

from woodwave.coaching.options import Options
from woodwave.coaching.reasons.finding.case import MOST_STEPS, Case
from woodwave.coaching.seen import is_known
from woodwave.engine.state import Rules, State
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.memory import copy_record


@helper
def state_case(case: Case, rules: Rules, mode: int, seen: State, options: Options, place: int) -> None:
    """For the option in that place, which has a line of its own, or for having no move if there is none."""
    copy_record(case.rules, rules)
    copy_record(case.start, seen)
    case.mode, case.is_proved, case.planned, case.equals, case.rival = mode, is_known(rules, seen), 0, 0, 0.0
    if not options.count:
        return
    option = options.each[place]
    case.chance, case.planned = option.chance, min(option.line_end - option.line_start, MOST_STEPS)
    for step in range(case.planned):
        case.plan[step] = options.lines[option.line_start + step]
    for number in range(options.count):
        other = options.each[number]
        if number != place and other.same_as == place:
            case.equals += 1
        elif number != place and other.same_as == number:
            case.rival = max(case.rival, other.chance)

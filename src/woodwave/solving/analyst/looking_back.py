"""Where a game stopped being winnable."""

from woodwave.solving.analyst.case import NO_MOMENT, Case
from woodwave.solving.analyst.deciding import FULL_EFFORT, PROBING_EFFORT, Work, knows_win, verdict_at
from woodwave.solving.kernel.budget import LOST, WON
from woodwave.solving.kernel.compiler import helper, plain


@helper
def look_back(case: Case, work: Work) -> None:
    """Answers with the turning point and the verdict of the start, once the verdict of now is in."""
    if case.verdict != WON:
        case.turning_point = _last_winnable(case, work)
    if case.turning_point != NO_MOMENT:
        case.certain = verdict_at(case, work, case.turning_point + 1, plain(FULL_EFFORT)) == LOST
    if case.verdict == WON and _first_in_mode(case, case.count - 1) == 0:
        case.start = WON
    else:
        case.start = verdict_at(case, work, plain(0), plain(FULL_EFFORT))


@helper
def _last_winnable(case: Case, work: Work) -> int:
    # Within one mode, whatever comes before a winnable moment is winnable. A switch can undo a loss.
    last = case.count - 1
    while last >= 0:
        first, winnable = _first_in_mode(case, last), last
        while winnable > first and not knows_win(case, work, case.states[winnable], plain(case.modes[last])):
            winnable -= 1
        if verdict_at(case, work, winnable, plain(PROBING_EFFORT)) == WON:
            beyond = min(last + 1, case.count - 1)
            while beyond - winnable > 1:
                middle = (winnable + beyond) // 2
                if verdict_at(case, work, middle, plain(PROBING_EFFORT)) == WON:
                    winnable = middle
                else:
                    beyond = middle
            return int(winnable)
        last = first - 1
    return NO_MOMENT


@helper
def _first_in_mode(case: Case, moment: int) -> int:
    """The moment since which the mode has not changed."""
    while moment and case.modes[moment - 1] == case.modes[moment]:
        moment -= 1
    return moment

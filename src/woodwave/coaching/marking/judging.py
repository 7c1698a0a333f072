"""Whether a move is wrong, for a review and for Practice alike."""

from woodwave.coaching.advising import EVERY_CHOICE
from woodwave.coaching.marking.better_move import speak_for_better
from woodwave.coaching.marking.estimated import is_mistake
from woodwave.coaching.marking.proved import loses
from woodwave.coaching.marking.record import (
    Marking,
)
from woodwave.coaching.marking.turns import ask_coach
from woodwave.coaching.seen import is_known
from woodwave.solving.kernel.compiler import helper, inlined, plain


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

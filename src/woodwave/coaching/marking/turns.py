"""What the other units make of the sight, and of the position after a move."""

from woodwave.coaching.advising import advise
from woodwave.coaching.marking.losses import LOSS, explain_loss
from woodwave.coaching.marking.record import Marking
from woodwave.coaching.seen import fill_in, is_showing, play_seen
from woodwave.engine.state import State
from woodwave.solving.kernel.compiler import helper
from woodwave.solving.kernel.memory import copy_record, new_record


@helper
def shows_a_card(marking: Marking, move: int, after: State) -> bool:
    """It leaves what is seen after the move in ``after``."""
    sight = marking.sight
    copy_record(after, sight.seen)
    play_seen(sight.solver.rules, after, move, sight.mode)
    return is_showing(sight.solver.rules, after)


@helper
def stand_in(marking: Marking, state: State) -> None:
    """Makes it a position that looks like the sight."""
    copy_record(state, marking.sight.seen)
    fill_in(marking.sight.solver.rules, state)


@helper
def ask_coach(marking: Marking, seen: State, question: int) -> float:
    """The chance. The rest of the answer is left in ``marking.advice``."""
    advice = marking.advice
    copy_record(advice.sight, marking.sight)
    copy_record(advice.sight.seen, seen)
    advice.question = question
    advise(advice)
    return float(advice.chance)


@helper
def say_why_lost(marking: Marking, state: State, move: int, is_proved: bool) -> bool:
    """Puts the answer to that ``LOSS`` in place of the remarks. False if there is nothing to say."""
    loss = new_record(LOSS)
    copy_record(loss.rules, marking.sight.solver.rules)
    copy_record(loss.state, state)
    loss.mode, loss.move, loss.is_proved = marking.sight.mode, move, is_proved
    explain_loss(loss)
    copy_record(marking.remarks, loss.remarks)
    return bool(loss.remarks.count)

"""Marks an answer in Practice, or shows one."""

from woodwave.coaching.advising import BEST_CHOICE, NEXT_MOVE
from woodwave.coaching.marking.better_move import speak_for_win
from woodwave.coaching.marking.estimated import is_mistake
from woodwave.coaching.marking.judging import find_better, is_open
from woodwave.coaching.marking.proved import line_after, loses
from woodwave.coaching.marking.record import (
    REFUSED,
    RIGHT,
    UNDECIDABLE,
    WAITING,
    WRONG,
    Marking,
)
from woodwave.coaching.marking.remarks import Remark, say
from woodwave.coaching.marking.turns import ask_coach, say_why_lost, shows_a_card, stand_in
from woodwave.coaching.marking.waiting_moves import is_waiting
from woodwave.coaching.proofs.move_lists import is_legal
from woodwave.coaching.proofs.outlines import is_same
from woodwave.coaching.seen import play_seen
from woodwave.engine.moves import NO_MOVE
from woodwave.engine.state import STATE
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.memory import local_record


@helper
def show_answer(marking: Marking, played: int) -> None:
    """The better move that a review gives for ``played``, or else the coach's."""
    has_better = played != NO_MOVE and find_better(marking, played)
    marking.remarks.count = 0
    if has_better:
        return
    if ask_coach(marking, marking.sight.seen, plain(BEST_CHOICE)) != 1 and is_open(marking):
        say(marking.remarks, Remark.NO_WIN_KNOWN)
        return
    options = marking.advice.options
    marking.best, marking.has_reason = options.each[0].move if options.count else NO_MOVE, True


@helper
def mark_answer(marking: Marking) -> int:
    """The finding on the last of the moves."""
    sight = marking.sight
    while True:
        move = plain(marking.moves[marking.waited])
        if not is_legal(sight.solver.rules, sight.seen, move):
            return REFUSED
        waits = is_waiting(marking, move)
        if marking.waited == marking.count - 1:
            break
        if not waits:
            return REFUSED
        play_seen(sight.solver.rules, sight.seen, move, sight.mode)
        marking.waited += 1
    if waits and (marking.waited or not _is_as_the_coach_plays(marking, move)):
        say(marking.remarks, Remark.WAITS)
        return WAITING
    return _by_proof(marking, move) if is_open(marking) else _by_estimate(marking, move)


@helper
def _is_as_the_coach_plays(marking: Marking, move: int) -> bool:
    options, own, coachs = marking.advice.options, local_record(STATE), local_record(STATE)
    ask_coach(marking, marking.sight.seen, plain(NEXT_MOVE))
    if not options.count:
        return False
    shows_a_card(marking, move, own)
    shows_a_card(marking, options.each[0].move, coachs)
    return is_same(marking.sight.solver.rules, own, coachs)


@helper
def _by_proof(marking: Marking, move: int) -> int:
    if loses(marking, move):
        before = local_record(STATE)
        stand_in(marking, before)
        say_why_lost(marking, before, move, True)
        return WRONG
    if marking.chance == 1:
        speak_for_win(marking, move, line_after(marking, move))
        return RIGHT
    say(marking.remarks, Remark.NO_MOVE_WINS if marking.before == 0 else Remark.CANNOT_TELL)
    return UNDECIDABLE


@helper
def _by_estimate(marking: Marking, move: int) -> int:
    remarks, options = marking.remarks, marking.advice.options
    if is_mistake(marking, move):
        if not remarks.count:
            remark = say(remarks, Remark.FALLS_SHORT)
            remark.number, remark.most = _percent(marking.chance), _percent(marking.before)
        return WRONG
    ask_coach(marking, marking.sight.seen, plain(BEST_CHOICE))
    marking.has_reason, remarks.count = options.count > 0 and options.each[0].move == move, 0
    key = Remark.LEAVES if marking.has_reason else Remark.LEAVES_AS_MUCH
    say(remarks, key).number = _percent(marking.chance)
    return RIGHT


@inlined
def _percent(chance: float) -> int:
    """An estimate is never certain."""
    return min(max(int(100 * chance + 0.5), 1), 99)

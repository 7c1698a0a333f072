"""Marks a move, from only what the player sees."""

from woodwave.coaching.advising import BEST_CHOICE, NEXT_MOVE
from woodwave.coaching.marking.better_move import speak_for_better, speak_for_win
from woodwave.coaching.marking.estimated import is_mistake
from woodwave.coaching.marking.proved import line_after, loses
from woodwave.coaching.marking.record import (
    ESTIMATE,
    IS_WAITING,
    MARKING,
    REFUSED,
    RIGHT,
    SHOWN,
    SPEAK_FOR_LINE,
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
from woodwave.coaching.seen import is_known, play_seen
from woodwave.engine.moves import NO_MOVE
from woodwave.engine.state import STATE
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.memory import local_record
from woodwave.solving.kernel.units import unit


@unit("marking", MARKING)
def mark(marking: Marking) -> None:
    """Answers the question. The record must be cleared but for that."""
    marking.best, played = NO_MOVE, marking.played
    if marking.question == ESTIMATE:
        marking.finding = WRONG if _find_better(marking, played) else RIGHT
    elif marking.question == SPEAK_FOR_LINE:
        _take_line(marking)
        speak_for_better(marking, played)
    elif marking.question == IS_WAITING:
        marking.finding = WAITING if is_waiting(marking, played) else UNDECIDABLE
    elif marking.count:
        marking.finding = _mark_answer(marking)
    else:
        marking.finding = SHOWN
        _show_answer(marking, played)


@inlined
def _is_open(marking: Marking) -> bool:
    return is_known(marking.sight.solver.rules, marking.sight.seen)


@helper
def _find_better(marking: Marking, played: int) -> bool:
    """Whether a review marks the move. If so, it gives the better one with its reason."""
    if not (loses(marking, played) if _is_open(marking) else is_mistake(marking, played)):
        return False
    if not _is_open(marking):
        ask_coach(marking, marking.sight.seen, plain(BEST_CHOICE))
    speak_for_better(marking, played)
    return True


@inlined
def _take_line(marking: Marking) -> None:
    options = marking.advice.options
    for step in range(marking.count):
        options.lines[step] = marking.moves[step]
    option = options.each[0]
    options.count, option.move, option.chance, option.line_end = 1, marking.moves[0], 1.0, marking.count


@helper
def _show_answer(marking: Marking, played: int) -> None:
    has_better = played != NO_MOVE and _find_better(marking, played)
    marking.remarks.count = 0
    if has_better:
        return
    if ask_coach(marking, marking.sight.seen, plain(BEST_CHOICE)) != 1 and _is_open(marking):
        say(marking.remarks, Remark.NO_WIN_KNOWN)
        return
    options = marking.advice.options
    marking.best, marking.has_reason = options.each[0].move if options.count else NO_MOVE, True


@helper
def _mark_answer(marking: Marking) -> int:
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
    return _by_proof(marking, move) if _is_open(marking) else _by_estimate(marking, move)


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

"""Marks an answer in Practice, or shows one.

In a game of spending build piles, an answer that spends one goes on until it is won back.
"""

from woodwave.coaching.advising import BEST_CHOICE, NEXT_MOVE
from woodwave.coaching.grades import CLOSE_CALL
from woodwave.coaching.marking.better_move import speak_for_win
from woodwave.coaching.marking.estimated import is_mistake
from woodwave.coaching.marking.judging import find_better, is_open, offer_best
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
from woodwave.coaching.planning.memory import COACH
from woodwave.coaching.proofs.outlines import is_same
from woodwave.coaching.reasons.finding.room import free_piles, spends_piles
from woodwave.coaching.seen import play_seen
from woodwave.engine.moves import NO_MOVE, empty_piles, is_won
from woodwave.engine.state import STATE, Rules, State
from woodwave.solving.kernel.bits import count_bits
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.memory import copy_record, local_record, record_at
from woodwave.solving.move_lists import is_legal

_LONGEST_IDEA = 8


@helper
def show_answer(marking: Marking, played: int) -> None:
    """The move that a review sets against ``played``, or else the coach's. Its line is cut to the idea."""
    has_better = played != NO_MOVE and find_better(marking, played)
    marking.remarks.count = 0
    if not has_better and played != NO_MOVE and not is_open(marking):
        offer_best(marking, played)
    elif not has_better:
        if ask_coach(marking, marking.sight.seen, plain(BEST_CHOICE)) != 1 and is_open(marking):
            say(marking.remarks, Remark.NO_WIN_KNOWN)
            return
        options = marking.advice.options
        marking.best, marking.has_reason = options.each[0].move if options.count else NO_MOVE, True
    if marking.best != NO_MOVE and is_open(marking):
        _end_line_once_room_is_back(marking)


@helper
def _end_line_once_room_is_back(marking: Marking) -> None:
    rules, options = marking.sight.solver.rules, marking.advice.options
    start, now, option = local_record(STATE), local_record(STATE), options.each[0]
    stand_in(marking, start)
    copy_record(now, start)
    if not spends_piles(rules):
        option.line_end = min(option.line_end, option.line_start + _LONGEST_IDEA)
    for step in range(option.line_start, option.line_end):
        play_seen(rules, now, plain(options.lines[step]), marking.sight.mode)
        if not _room_lost(rules, start, now):
            option.line_end = step + 1
            return


@helper
def _room_lost(rules: Rules, start: State, now: State) -> int:
    """A pile that joining two runs would free counts at the start, but is back only once it is seen to be."""
    if is_won(rules, now):
        return 0
    lost = _empty_places(rules, start) - _empty_places(rules, now)
    return max(lost, free_piles(rules, start) - free_piles(rules, now) if spends_piles(rules) else 0, 0)


@helper
def _empty_places(rules: Rules, state: State) -> int:
    cells = empty_piles(state, rules.first_cell, rules.first_reserve)
    return count_bits(cells | empty_piles(state, rules.first_column, rules.waste))


@helper
def mark_answer(marking: Marking) -> int:
    """The finding on the last of the moves."""
    sight, start, has_begun = marking.sight, local_record(STATE), False
    copy_record(start, sight.seen)
    while True:
        move = plain(marking.moves[marking.waited])
        if not is_legal(sight.solver.rules, sight.seen, move):
            return REFUSED
        # The move that wins a pile back can often be taken back, and still it counts.
        waits, owed = not has_begun and is_waiting(marking, move), _piles_owed(marking, move, start)
        if marking.waited == marking.count - 1:
            break
        if not waits and not owed:
            return REFUSED
        has_begun = not waits
        play_seen(sight.solver.rules, sight.seen, move, sight.mode)
        marking.waited += 1
    if waits and (marking.waited or owed or not _is_as_the_coach_plays(marking, move)):
        say(marking.remarks, Remark.WAITS)
        return WAITING
    if not is_open(marking):
        return _by_estimate(marking, move, start)
    finding = _by_proof(marking, move)
    if finding == RIGHT:
        _praise_win(marking, move, owed, has_begun)
    return finding


@helper
def _piles_owed(marking: Marking, move: int, start: State) -> int:
    """How many are still to be won back after the move, where an answer goes on until they are."""
    rules, after = marking.sight.solver.rules, local_record(STATE)
    if not spends_piles(rules) or not is_open(marking):
        return 0
    shows_a_card(marking, move, after)
    return _room_lost(rules, start, after)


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
        return RIGHT
    say(marking.remarks, Remark.NO_MOVE_WINS if marking.before == 0 else Remark.CANNOT_TELL)
    return UNDECIDABLE


@helper
def _praise_win(marking: Marking, move: int, owed: int, has_begun: bool) -> None:
    rules, after = marking.sight.solver.rules, local_record(STATE)
    marking.is_best, marking.goes_on = True, owed > 0
    shows_a_card(marking, move, after)
    if owed:
        # A reason would give the rest of the answer away.
        say(marking.remarks, Remark.MORE_TO_WIN_BACK if owed > 1 else Remark.TO_WIN_BACK).number = owed
    elif has_begun and not is_won(rules, after):
        say(marking.remarks, Remark.WON_BACK)
    else:
        speak_for_win(marking, move, line_after(marking, move))


@helper
def _by_estimate(marking: Marking, move: int, start: State) -> int:
    remarks, options = marking.remarks, marking.advice.options
    is_marked = is_mistake(marking, move)
    chance, most = _percent(marking.chance), _percent(marking.before)
    if is_marked or not _is_about_as_good(marking, marking.before - marking.chance, start):
        if not (is_marked and remarks.count):
            remarks.count = 0
            remark = say(remarks, Remark.FALLS_SHORT if chance < most else Remark.FALLS_JUST_SHORT)
            remark.number, remark.most = chance, most
        return WRONG
    marking.is_best = _is_as_the_coach_plays(marking, move)
    ask_coach(marking, marking.sight.seen, plain(BEST_CHOICE))
    marking.has_reason, remarks.count = options.count > 0 and options.each[0].move == move, 0
    say(remarks, Remark.LEAVES if marking.is_best else Remark.LEAVES_AS_MUCH).number = chance
    return RIGHT


@helper
def _is_about_as_good(marking: Marking, cost: float, start: State) -> bool:
    """Whether it is a close call, and saves most of what the move made in the game cost at ``start``."""
    # A close call is a matter of the estimate's roughness, which shrinks with the drop.
    close_call = CLOSE_CALL * float(record_at(marking.sight.coach, COACH).real_share)
    if cost == 0 or cost >= close_call or marking.played == NO_MOVE:
        return cost < close_call
    seen, now = marking.sight.seen, local_record(STATE)
    copy_record(now, seen)
    copy_record(seen, start)
    is_mistake(marking, marking.played)
    copy_record(seen, now)
    made_cost = marking.before - marking.chance
    return bool(made_cost == 0 or cost <= made_cost / 2)


@inlined
def _percent(chance: float) -> int:
    """An estimate is never certain."""
    return min(max(int(100 * chance + 0.5), 1), 99)

"""Why a game cannot be won, in terms of the cards. Each claim is proved."""

from typing import Any, TypeAlias

import numpy as np

from woodwave.coaching.marking.losses.best_try import try_by_runs
from woodwave.coaching.marking.losses.knots import (
    say_deadlock,
    say_most_gained,
    say_never_joined,
    say_stuck_card,
)
from woodwave.coaching.marking.losses.reach import REACH, Reach, reach_by_the_rules
from woodwave.coaching.marking.losses.runs_in_suit import has_only_runs, reach_by_runs
from woodwave.coaching.marking.remarks import REMARKS, Remark, Remarks, say
from woodwave.coaching.reasons.finding.room import free_piles, spends_piles
from woodwave.engine.moves import MOST_MOVES, NO_MOVE, USE_STOCK, empty_piles, list_moves, target_of
from woodwave.engine.playing import play_turn
from woodwave.engine.state import GOAL_COLUMNS, NO_PILE, RULES, STATE, Rules, State, cards_in, size
from woodwave.solving.kernel.bits import count_bits
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record, local_record, new_array, new_record
from woodwave.solving.kernel.units import unit

Loss: TypeAlias = Any
"""A record of type ``LOSS``."""

LOSS = np.dtype(
    [
        ("rules", RULES),
        ("mode", np.int64),
        ("move", np.int64),  # The one that is proved to lose, or NO_MOVE if the state is lost already.
        ("is_proved", np.bool_),  # If not, cards may be hidden, and only a plain deadlock is looked for.
        ("state", STATE),
        ("remarks", REMARKS),
    ],
    align=True,
)


@unit("losses", LOSS)
def explain_loss(loss: Loss) -> None:
    """Without a move, it leaves no remark if it finds no short answer."""
    rules, move, remarks, after = loss.rules, loss.move, loss.remarks, local_record(STATE)
    remarks.count = remarks.line_length = 0
    if not loss.is_proved:
        say_deadlock(rules, loss.state, loss.mode, remarks)
        return
    copy_record(after, loss.state)
    if move != NO_MOVE:
        play_turn(rules, after, move, loss.mode)
    if move not in (NO_MOVE, USE_STOCK) and not size(loss.state, target_of(move)):
        _say_room_spent(rules, loss.state, after, target_of(move), remarks)
    said = remarks.count
    if not _has_move(rules, after):
        say(remarks, Remark.NO_MOVE)
    elif not say_deadlock(rules, after, loss.mode, remarks):
        _say_what_stops_a_win(loss, after)
    if move != NO_MOVE and remarks.count == said:
        say(remarks, Remark.UNEXPLAINED)


@helper
def _say_room_spent(rules: Rules, before: State, after: State, target: int, remarks: Remarks) -> None:
    first, end = rules.first_cell, rules.first_reserve
    some, last = Remark.FILLS_CELL, Remark.FILLS_LAST_CELL
    if target >= rules.first_column:
        first, end = rules.first_column, rules.waste
        some = Remark.FILLS_BUILD_PILE if rules.goal == GOAL_COLUMNS else Remark.FILLS_COLUMN
        last = Remark.FILLS_LAST_BUILD_PILE if rules.goal == GOAL_COLUMNS else Remark.FILLS_LAST_COLUMN
    left = count_bits(empty_piles(after, first, end))
    if first <= target < end and left < count_bits(empty_piles(before, first, end)):
        say(remarks, some if left else last).number = left


@helper
def _say_what_stops_a_win(loss: Loss, state: State) -> None:
    rules, remarks, reach, end = loss.rules, loss.remarks, new_record(REACH), local_record(STATE)
    for pile in range(rules.stock):
        reach.unmoved[pile] = size(state, pile)
    copy_record(end, state)
    if has_only_runs(rules):
        is_complete = reach_by_runs(rules, state, reach)
        # In place of the remark that a pile is filled.
        if is_complete and remarks.count and reach.most_free < free_piles(rules, loss.state):
            remarks.count = 0
            say(remarks, Remark.NEVER_WON_BACK if reach.most_free else Remark.LAST_NEVER_WON_BACK)
        try_by_runs(rules, end, remarks)
    else:
        is_complete = reach_by_the_rules(rules, state, loss.mode, reach, remarks)
        for step in range(remarks.line_length):
            play_turn(rules, end, remarks.line[step], loss.mode)
    if is_complete:
        _say_knot(loss, state, reach)
    if remarks.line_length and not _has_move(rules, end):
        _say_runs_out(rules, end, remarks)
    elif is_complete:
        say_most_gained(rules, state, reach.most_gained, remarks)


@helper
def _say_knot(loss: Loss, state: State, reach: Reach) -> None:
    covered, depth = plain(NO_PILE), plain(0)
    if loss.move not in (NO_MOVE, USE_STOCK) and size(loss.state, target_of(loss.move)):
        covered, depth = target_of(loss.move), size(loss.state, target_of(loss.move))
    if not say_stuck_card(loss.rules, state, reach, covered, depth, loss.remarks):
        say_never_joined(loss.rules, state, reach, loss.remarks)


@helper
def _say_runs_out(rules: Rules, end: State, remarks: Remarks) -> None:
    at_once, later = Remark.RUNS_OUT_AT_ONCE, Remark.RUNS_OUT
    left = cards_in(end, rules.first_reserve, rules.first_column)
    if spends_piles(rules) and left > 1:
        at_once, later = Remark.RUNS_OUT_OF_PILES_AT_ONCE, Remark.RUNS_OUT_OF_PILES
    remark = say(remarks, later if remarks.line_length > 1 else at_once)
    remark.number, remark.most = remarks.line_length, left


@helper
def _has_move(rules: Rules, state: State) -> bool:
    return list_moves(rules, state, new_array(MOST_MOVES, np.int32), False) > 0

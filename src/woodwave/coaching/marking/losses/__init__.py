"""Why a game cannot be won, in terms of the cards. Each claim is proved."""

from typing import Any, TypeAlias

import numpy as np

from woodwave.coaching.marking.losses.knots import (
    say_deadlock,
    say_most_gained,
    say_never_joined,
    say_stuck_card,
)
from woodwave.coaching.marking.losses.reach import REACH, reach_by_the_rules
from woodwave.coaching.marking.losses.runs_in_suit import has_only_runs, reach_by_runs
from woodwave.coaching.marking.losses.short_lines import find_line_that_runs_out
from woodwave.coaching.marking.remarks import REMARKS, Remark, Remarks, say
from woodwave.engine.moves import MOST_MOVES, NO_MOVE, USE_STOCK, empty_piles, list_moves, target_of
from woodwave.engine.playing import play_turn
from woodwave.engine.state import GOAL_COLUMNS, NO_PILE, RULES, STATE, Rules, State, size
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
    covered, depth = plain(NO_PILE), plain(0)
    if move != NO_MOVE:
        play_turn(rules, after, move, loss.mode)
    if move not in (NO_MOVE, USE_STOCK):
        depth = size(loss.state, target_of(move))
        if depth:
            covered = target_of(move)
        else:
            _say_room_spent(rules, loss.state, after, target_of(move), remarks)
    said = remarks.count
    _say_what_stops_a_win(rules, after, loss.mode, covered, depth, remarks)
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
def _say_what_stops_a_win(
    rules: Rules, state: State, mode: int, covered: int, depth: int, remarks: Remarks
) -> None:
    if not list_moves(rules, state, new_array(MOST_MOVES, np.int32), False):
        say(remarks, Remark.NO_MOVE)
        return
    if say_deadlock(rules, state, mode, remarks):
        return
    reach = new_record(REACH)
    for pile in range(rules.stock):
        reach.unmoved[pile] = size(state, pile)
    if not (
        reach_by_runs(rules, state, reach)
        if has_only_runs(rules)
        else reach_by_the_rules(rules, state, mode, reach)
    ):
        return
    if not say_stuck_card(rules, state, reach, covered, depth, remarks):
        say_never_joined(rules, state, reach, remarks)
    find_line_that_runs_out(rules, state, mode, remarks)
    if remarks.line_length:
        key = Remark.RUNS_OUT if remarks.line_length > 1 else Remark.RUNS_OUT_AT_ONCE
        say(remarks, key).number = remarks.line_length
    else:
        say_most_gained(rules, state, reach.most_gained, remarks)

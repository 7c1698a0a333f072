"""Spends a budget on making a winning line shorter, in any game. Every change is played by the engine."""

from typing import Any, TypeAlias

import numpy as np

from woodwave.engine.moves import (
    MOST_MOVES,
    USE_STOCK,
    count_of,
    is_won,
    list_moves,
    new_move,
    source_of,
    target_of,
)
from woodwave.engine.state import State, card_at, size
from woodwave.solving.budget import NODES_USED
from woodwave.solving.finding import FALSE_WIN, TIDY, find_tidy_line
from woodwave.solving.job import FIND_SHORTER, JOB, LONGEST_LINE, Job, add_move, prepare
from woodwave.solving.kernel.bits import mix
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON, is_spent, nodes_left
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.hash_table import FULL, KNOWN, new_table, table_add
from woodwave.solving.kernel.memory import local_array, new_array
from woodwave.solving.kernel.units import unit
from woodwave.solving.turns import TURNS, Turns, begin, extend, last_visit, replay, write_moves

# About how many turns the engine plays and checks in the time of a search's quick budget.
_QUICK_TURNS = 40_000
# Starting a search and tidying its line are charged as this many.
_TURNS_FOR_A_SEARCH = 100
_MOST_LEFT_OUT = 4
_MOST_BRANCHES = 1 << 17
_MOVE_BITS = 24
_A_MOVE = 2 * LONGEST_LINE
_LEEWAY = 2 * (_A_MOVE + 1)

_Work: TypeAlias = Any
_WORK = np.dtype(
    [("line", TURNS), ("trial", TURNS), ("errand", JOB), ("branches", np.int64, _MOST_BRANCHES)], align=True
)
"""The best line so far, another way from one of its steps, a job for ``finding``, and moves off the line."""


@unit("shortening", JOB)
def shorten(job: Job) -> None:
    """Given a winning line, answers ``WON`` with one no longer, or ``FALSE_WIN`` if a search lied."""
    work = new_array(1, _WORK)[0]
    job.outcome = WON if replay(work.line, job) else FALSE_WIN
    _ask_the_search(job, work)
    tried = new_table(plain(1), plain(_MOST_BRANCHES))
    improved = True
    while improved and _goes_on(job):
        for step in range(work.line.length, 0, -1):
            if step <= work.line.length and _goes_on(job):
                _leave_out(job, work, step)
        left, improved = _list_branches(job, work), False
        while left and not improved and _goes_on(job):
            drawn = mix(tried.size[0], left) % left
            step, move = work.branches[drawn] >> _MOVE_BITS, work.branches[drawn] & (1 << _MOVE_BITS) - 1
            left -= 1
            work.branches[drawn] = work.branches[left]
            entry = table_add(tried, (mix(work.line.steps[step].key, move),))
            if entry == FULL:
                break
            improved = entry != KNOWN and _solve_again(job, work, step, move)
    write_moves(work.line, job)


@helper
def _goes_on(job: Job) -> bool:
    return bool(job.outcome == WON and not is_spent(job.meter))


@helper
def _charge(job: Job, turns: int) -> None:
    job.meter[NODES_USED] += turns * max(job.solver.quick_nodes // _QUICK_TURNS, 1)


@helper
def _finds_win(job: Job, errand: Job) -> bool:
    find_tidy_line(errand)
    job.meter[NODES_USED] += errand.meter[NODES_USED]
    if errand.outcome == FALSE_WIN:
        job.outcome = FALSE_WIN
    return bool(errand.outcome == WON)


@helper
def _ask_the_search(job: Job, work: _Work) -> None:
    """A search may have a way of its own to short lines."""
    errand, attempt = work.errand, 0
    errand.outcome = UNKNOWN
    while work.line.length and errand.outcome != LOST and _goes_on(job):
        prepare(errand, job.solver, job.start, job.mode, nodes_left(job.meter))
        errand.task, errand.attempt = FIND_SHORTER, attempt
        write_moves(work.line, errand)
        if _finds_win(job, errand):
            _take_if_shorter(job, work)
        attempt += 1


@helper
def _leave_out(job: Job, work: _Work, first: int) -> None:
    """Plays on without that step, and without a few more that then cannot be played."""
    line, trial, left_out = work.line, work.trial, 1
    begin(trial, line.rules, line.steps[first - 1].state, line.mode)
    for step in range(first + 1, line.length + 1):
        _charge(job, plain(1))
        left_out += not _play_same_cards(trial, line.steps[step - 1].state, line.steps[step].move)
        if trial.length and _rejoins_at(line, trial) >= 0:
            _offer(job, work, first - 1)
            return
        if left_out > _MOST_LEFT_OUT:
            return


@helper
def _play_same_cards(trial: Turns, before: State, move: int) -> bool:
    """Plays what takes the same card to the same pile as the move does in ``before``, if anything can."""
    if move == USE_STOCK:
        return extend(trial, move)
    rules, state, usual = trial.rules, trial.steps[trial.length].state, source_of(move)
    card = card_at(before, usual, size(before, usual) - count_of(move))
    for choice in range(rules.first_cell - 1, rules.stock):
        source = usual if choice < rules.first_cell else choice
        place = size(state, source) - 1
        while place >= 0 and card_at(state, source, place) != card:
            place -= 1
        if place >= 0 and extend(trial, new_move(source, target_of(move), size(state, source) - place)):
            return True
    return False


@helper
def _list_branches(job: Job, work: _Work) -> int:
    """Each legal move from each step but the last. Returns how many there are."""
    line, legal, listed = work.line, local_array(MOST_MOVES, np.int32), 0
    _charge(job, 2 * line.length)
    for step in range(line.length):
        count = list_moves(line.rules, line.steps[step].state, legal, False)
        for place in range(min(count, _MOST_BRANCHES - listed)):
            work.branches[listed] = step << _MOVE_BITS | legal[place]
            listed += 1
    return listed


@helper
def _solve_again(job: Job, work: _Work, step: int, move: int) -> bool:
    """A search from one move off the line takes another way, which may be shorter."""
    trial, errand = work.trial, work.errand
    begin(trial, work.line.rules, work.line.steps[step].state, job.mode)
    extend(trial, move)
    nodes = min(job.solver.quick_nodes // 2, nodes_left(job.meter))
    prepare(errand, job.solver, trial.steps[1].state, job.mode, nodes)
    wins = _finds_win(job, errand)
    _charge(job, _TURNS_FOR_A_SEARCH + 2 * errand.length)
    for turn in range(errand.length):
        extend(trial, plain(errand.moves[turn]))
    return wins and _offer(job, work, step)


@helper
def _rejoins_at(line: Turns, trial: Turns) -> int:
    """The step of the line at which the trial ends, or -1. Any win counts as the last step."""
    end = trial.steps[trial.length]
    return int(line.length if is_won(line.rules, end.state) else last_visit(line, end.key))


@helper
def _offer(job: Job, work: _Work, leaves_at: int) -> bool:
    """Takes the trial's way from that step to a win or back to the line, if that is shorter."""
    line, trial, errand = work.line, work.trial, work.errand
    rejoins_at = _rejoins_at(line, trial)
    if rejoins_at < 0:
        return False
    # Tidying may yet save the move that left the line, and one that takes it back.
    if _cost(trial, plain(1)) - _cost(line, leaves_at + 1) + _cost(line, rejoins_at + 1) > _LEEWAY:
        return False
    prepare(errand, job.solver, job.start, job.mode, plain(0))
    errand.task = TIDY
    for step in range(1, leaves_at + 1):
        add_move(errand, line.steps[step].move)
    for step in range(1, trial.length + 1):
        add_move(errand, trial.steps[step].move)
    for step in range(rejoins_at + 1, line.length + 1):
        add_move(errand, line.steps[step].move)
    return bool(errand.length <= LONGEST_LINE and _finds_win(job, errand) and _take_if_shorter(job, work))


@helper
def _take_if_shorter(job: Job, work: _Work) -> bool:
    """Makes the errand's line the best, if it is."""
    replay(work.trial, work.errand)
    if _cost(work.trial, plain(1)) >= _cost(work.line, plain(1)):
        return False
    replay(work.line, work.errand)
    _charge(job, work.line.length)
    return True


@helper
def _cost(line: Turns, first: int) -> int:
    """From that step on: all the moves, and to settle a tie, the player's."""
    cost = 0
    for step in range(first, line.length + 1):
        cost += (1 + line.steps[step].built) * _A_MOVE + 1
    return cost

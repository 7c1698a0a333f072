"""The proofs' helpers, made callable from Python. They share one function, so that each compiles once."""

import numpy as np

from woodwave.coaching.proofs import finish, outlines, progress
from woodwave.engine.encoding import MODES, encode, engine_move, move_of, rules_of
from woodwave.engine.moves import MOST_MOVES, NO_MOVE
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK
from woodwave.solving import move_lists
from woodwave.solving.kernel.compiler import compiled
from woodwave.solving.kernel.units import lent_memory

_OBVIOUS_MOVE, _COUNT_OBVIOUS, _OUTLINE, _WORK_LEFT, _MAY_CIRCLE, _PROGRESS, _IN_ORDER, _BEST_FIRST = range(8)


@compiled
def _answer(question, rules, state, mode, move, moves):
    if question == _OBVIOUS_MOVE:
        return finish.obvious_move(rules, state)
    if question == _COUNT_OBVIOUS:
        return finish.count_obvious_moves(rules, state, mode)
    if question == _OUTLINE:
        return outlines.outline(rules, state)
    if question == _WORK_LEFT:
        return progress.work_left(rules, state)
    if question == _MAY_CIRCLE:
        return progress.may_circle(rules, state, move, mode)
    if question == _PROGRESS:
        return progress.way_to_progress(rules, state, mode, moves)
    return move_lists.list_in_order(rules, state, moves, question == _BEST_FIRST)


def _ask(question, position, mode=Mode.OFF, move=USE_STOCK):
    game, moves = position.game, np.empty(MOST_MOVES, np.int32)
    with lent_memory():
        answer = _answer(
            question, rules_of(game), encode(position), MODES[mode], engine_move(game, move), moves
        )
    return [move_of(game, each) for each in moves[:answer].tolist()] if question >= _PROGRESS else answer


def obvious_move(position):
    move = _ask(_OBVIOUS_MOVE, position)
    return None if move == NO_MOVE else move_of(position.game, move)


def count_obvious_moves(position, mode):
    return _ask(_COUNT_OBVIOUS, position, mode)


def outline(position):
    return _ask(_OUTLINE, position)


def work_left(position):
    return _ask(_WORK_LEFT, position)


def may_circle(position, move, mode):
    return _ask(_MAY_CIRCLE, position, mode, move)


def way_to_progress(position, mode):
    return tuple(_ask(_PROGRESS, position, mode))


def listed_moves(position, *, best_first):
    return _ask(_BEST_FIRST if best_first else _IN_ORDER, position)

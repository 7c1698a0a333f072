"""Moves that decide nothing, since the player can go straight back."""

import numpy as np

from woodwave.coaching.marking.record import Marking
from woodwave.coaching.marking.turns import shows_a_card, stand_in
from woodwave.coaching.proofs.outlines import is_same, outline
from woodwave.engine.moves import MOST_MOVES, USE_STOCK, can_use_stock, is_won, list_moves
from woodwave.engine.playing import play_turn
from woodwave.engine.state import STATE, Rules, State, cards_in
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record, local_array, local_record


@helper
def is_waiting(marking: Marking, move: int) -> bool:
    """Whether it shows no card, and one more move or a round of a known stock brings the position back."""
    rules, mode = marking.sight.solver.rules, marking.sight.mode
    before, after = local_record(STATE), local_record(STATE)
    if shows_a_card(marking, move, after) or is_won(rules, after):
        return False
    stand_in(marking, before)
    copy_record(after, before)
    play_turn(rules, after, move, mode)
    if move == USE_STOCK:
        return rules.redeal and _comes_round(rules, before, after, mode)
    return outline(rules, before) == outline(rules, after) or has_way_back(rules, before, after, mode, False)


@helper
def has_way_back(rules: Rules, before: State, after: State, mode: int, is_exact: bool) -> bool:
    """Whether one move restores the position: exactly, or else by moving cards and but for piles alike."""
    moves, back = local_array(MOST_MOVES, np.int32), local_record(STATE)
    for place in range(list_moves(rules, after, moves, False)):
        copy_record(back, after)
        play_turn(rules, back, plain(moves[place]), mode)
        is_alike = moves[place] != USE_STOCK and outline(rules, back) == outline(rules, before)
        if is_same(rules, back, before) if is_exact else is_alike:
            return True
    return False


@helper
def _comes_round(rules: Rules, before: State, state: State, mode: int) -> bool:
    for _ in range(cards_in(state, rules.waste, rules.stock + 1) + 1):
        if not can_use_stock(rules, state):
            break
        play_turn(rules, state, plain(USE_STOCK), mode)
        if is_same(rules, state, before):
            return True
    return False

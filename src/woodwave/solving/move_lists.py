"""The legal moves, in the orders in which the coach tries them."""

import numpy as np

from woodwave.engine.moves import (
    MOST_MOVES,
    USE_STOCK,
    Moves,
    count_of,
    list_moves,
    new_move,
    ordered_length,
    source_of,
    target_of,
)
from woodwave.engine.state import ANY_SUIT, IN_SUIT, SUIT_LENGTH, Rules, State, card_at, in_order, size, top
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import local_array

_TO_FOUNDATION, _TO_COLUMN, _TO_RESERVE, _TO_GAP, _TO_CELL = range(5)


@helper
def is_legal(rules: Rules, state: State, move: int) -> bool:
    """Whether the rules allow it."""
    moves, found = local_array(MOST_MOVES, np.int32), False
    for place in range(list_moves(rules, state, moves, False)):
        found |= moves[place] == move
    return found


@helper
def list_in_order(rules: Rules, state: State, moves: Moves, best_first: bool) -> int:
    """By source, count and target, with the stock last. With ``best_first``, first by what a tap prefers."""
    listed = list_moves(rules, state, moves, False)
    card_moves = listed - (listed > 0 and moves[listed - 1] == USE_STOCK)
    for number in range(card_moves):
        move, place = plain(moves[number]), number
        rank = _rank_for_tapping(rules, state, move) if best_first else 0
        key = rank << 23 | source_of(move) << 16 | count_of(move) << 8 | target_of(move)
        while place and moves[place - 1] > key:
            moves[place] = moves[place - 1]
            place -= 1
        moves[place] = key
    for number in range(card_moves):
        key = plain(moves[number])
        moves[number] = new_move(key >> 16 & 0x7F, key & 0xFF, key >> 8 & 0xFF)
    return listed


@helper
def _rank_for_tapping(rules: Rules, state: State, move: int) -> int:
    """Where any suit may be built on, the card's own comes first, and there the longest run."""
    source, target, joined = source_of(move), target_of(move), 0
    if target < rules.first_reserve:
        kind = _TO_FOUNDATION if target < rules.first_cell else _TO_CELL
    elif not size(state, target):
        kind = _TO_GAP
    else:
        kind = _TO_RESERVE if target < rules.first_column else _TO_COLUMN
        card = card_at(state, source, size(state, source) - count_of(move))
        if rules.column_order == ANY_SUIT and in_order(IN_SUIT, card, top(state, target)):
            joined = ordered_length(state, target, plain(IN_SUIT))
    return kind << 4 | SUIT_LENGTH - joined

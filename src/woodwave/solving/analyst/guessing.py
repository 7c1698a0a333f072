"""A move for a player who asks for a hint where no win is known."""

import numpy as np

from woodwave.engine.hashing import digest
from woodwave.engine.moves import (
    MOST_MOVES,
    NO_MOVE,
    is_won,
)
from woodwave.engine.playing import play_turn
from woodwave.engine.state import (
    GOAL_COLUMNS,
    IN_SUIT,
    STATE,
    Rules,
    State,
    card_at,
    cards_in,
    in_order,
    size,
)
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.hash_table import FULL, KNOWN, new_table, table_add
from woodwave.solving.kernel.memory import copy_record, local_array, new_array
from woodwave.solving.kernel.words import Words
from woodwave.solving.move_lists import list_in_order

_MOST_POSITIONS = 2_000


@helper
def guess(rules: Rules, start: State, mode: int, best: Words) -> int:
    """The first move of the shortest way to some progress. It promises no win, but it never circles."""
    reached, first_moves = new_array(_MOST_POSITIONS + 2, STATE), new_array(_MOST_POSITIONS + 1, np.int64)
    seen, moves = new_table(plain(1), plain(_MOST_POSITIONS + 1)), local_array(MOST_MOVES, np.int32)
    copy_record(reached[0], start)
    table_add(seen, (digest(rules, start),))
    parent = 0
    while parent < seen.size[0]:
        count = list_in_order(rules, reached[parent], moves, parent == 0)
        for place in range(count):
            after, move = reached[seen.size[0]], plain(moves[place])
            copy_record(after, reached[parent])
            play_turn(rules, after, move, mode)
            entry = table_add(seen, (digest(rules, after),))
            if entry == FULL:
                return NO_MOVE
            if entry != KNOWN:
                first_moves[entry] = first_moves[parent] if parent else move
                if is_progress(rules, after, best):
                    return int(first_moves[entry])
        parent += 1
    return NO_MOVE


@helper
def is_progress(rules: Rules, state: State, best: Words) -> bool:
    """Whether it is won, or one of the measures in ``play.progress`` is higher than the best."""
    built = cards_in(state, plain(0), rules.first_cell)
    reserve = cards_in(state, rules.first_reserve, rules.first_column)
    stock = size(state, rules.stock)
    talon = size(state, rules.waste) + stock
    hidden = in_suit = 0
    for column in range(rules.first_column, rules.waste):
        hidden += state.hidden[column]
        for place in range(1, size(state, column)):
            card, below = card_at(state, column, place), card_at(state, column, place - 1)
            in_suit += in_order(plain(IN_SUIT), card, below)
    if rules.takes_cards or rules.goal == GOAL_COLUMNS:
        measures = (built, -reserve, -talon, -stock, -hidden)
    else:
        measures = (-stock, -hidden, in_suit + built, -reserve, -talon)
    higher = is_won(rules, state)
    for place in range(len(measures)):
        higher |= measures[place] > best[place]
    return higher

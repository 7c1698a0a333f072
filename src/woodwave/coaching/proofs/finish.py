"""The end of a game in which nothing is left to decide. A test holds it equal to ``play/finish.py``."""

import numpy as np

from woodwave.coaching.proofs.outlines import is_same
from woodwave.engine.moves import (
    NO_MOVE,
    USE_STOCK,
    can_use_stock,
    empty_piles,
    is_won,
    new_move,
    ordered_length,
)
from woodwave.engine.playing import ALWAYS, next_automatic_move, play_turn
from woodwave.engine.state import (
    GOAL_COLUMNS,
    IN_SUIT,
    NO_PILE,
    STATE,
    SUIT_LENGTH,
    Rules,
    State,
    card_at,
    cards_in,
    height,
    in_order,
    next_lower,
    size,
    top,
)
from woodwave.solving.kernel.bits import count_bits, lowest_bit
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.memory import copy_record, local_array, local_record
from woodwave.solving.kernel.words import Words
from woodwave.solving.move_lists import is_legal

_FEW_CARDS = 12
_PACK = 52
_TWO_PACKS = 2 * _PACK


@helper
def count_obvious_moves(rules: Rules, state: State, mode: int) -> int:
    """How many moves win, if obvious ones alone get there, or else 0."""
    now, landmark = local_record(STATE), local_record(STATE)
    copy_record(now, state)
    count = 0
    while not is_won(rules, now):
        # It moves on at each power of two, so a circle of any length comes back to it in the end.
        if count & count - 1 == 0:
            copy_record(landmark, now)
        move = obvious_move(rules, now)
        if move == NO_MOVE:
            return 0
        play_turn(rules, now, move, mode)
        if is_same(rules, now, landmark):
            return 0
        count += 1
    return count


@helper
def obvious_move(rules: Rules, state: State) -> int:
    """A legal move that takes no thought, or ``NO_MOVE``."""
    if rules.takes_cards:
        return _building_up(rules, state)
    return _clearing(rules, state) if rules.goal == GOAL_COLUMNS else _gathering(rules, state)


@inlined
def _hides_cards(rules: Rules, state: State) -> bool:
    hidden = 0
    for column in range(rules.first_column, rules.waste):
        hidden += state.hidden[column]
    return hidden > 0


@helper
def _building_up(rules: Rules, state: State) -> int:
    """A card that fits a foundation; or the stock, once it is short or is all that is left to look for."""
    unplayed = cards_in(state, rules.waste, rules.stock + 1)
    in_reserve = cards_in(state, rules.first_reserve, rules.first_column)
    is_open = rules.redeal and not _hides_cards(rules, state) and not in_reserve
    if is_won(rules, state) or (unplayed > _FEW_CARDS and size(state, rules.stock) and not is_open):
        return NO_MOVE
    move = next_automatic_move(rules, state, plain(ALWAYS))
    return USE_STOCK if move == NO_MOVE and can_use_stock(rules, state) else move


@helper
def _clearing(rules: Rules, state: State) -> int:
    """A move that starts no new run; or any card, once there is no choice or room for every card."""
    # The pile of each card that heads a column, or lies on top of another pile. Of twins, the last.
    piles = local_array(_TWO_PACKS, np.int64)
    heads = tops = waiting = 0
    for pile in range(rules.first_cell, rules.stock):
        if size(state, pile) and rules.first_column <= pile < rules.waste:
            heads |= 1 << card_at(state, pile, 0)
            piles[card_at(state, pile, 0)] = pile
        elif size(state, pile):
            tops |= 1 << top(state, pile)
            piles[_PACK + top(state, pile)] = pile
            waiting += size(state, pile)
    for column in range(rules.first_column, rules.waste):
        target = piles[card_at(state, column, 0)] if size(state, column) else NO_PILE
        move = NO_MOVE if target == NO_PILE else _lengthening(rules, state, target, heads, tops, piles)
        if move != NO_MOVE:
            return move
    gaps = empty_piles(state, rules.first_column, rules.waste)
    no_choice = count_bits(tops) == 1 or waiting <= count_bits(gaps)
    for pile in range(rules.first_cell, rules.stock if gaps else 0):
        card = top(state, pile)
        if card < 0 or rules.first_column <= pile < rules.waste:
            continue
        move = new_move(piles[_PACK + card], lowest_bit(gaps), plain(1))
        if (no_choice or next_lower(rules.column_order, card) & heads) and is_legal(rules, state, move):
            return move
    return NO_MOVE


@helper
def _lengthening(rules: Rules, state: State, target: int, heads: int, tops: int, piles: Words) -> int:
    wanted = next_lower(rules.column_order, top(state, target))
    while wanted:
        card, wanted = lowest_bit(wanted), wanted & wanted - 1
        if heads >> card & 1:
            move = new_move(piles[card], target, size(state, piles[card]))
            if is_legal(rules, state, move):
                return move
        if tops >> card & 1:
            move = new_move(piles[_PACK + card], target, plain(1))
            if is_legal(rules, state, move):
                return move
    return NO_MOVE


@helper
def _gathering(rules: Rules, state: State) -> int:
    """With every card in sight: a run that joins its suit, or a king's run that steps off other cards."""
    if _hides_cards(rules, state) or size(state, rules.stock):
        return NO_MOVE
    for source in range(rules.first_column, rules.waste):
        held, count = size(state, source), ordered_length(state, source, plain(IN_SUIT))
        for target in range(rules.first_column, rules.waste if count else 0):
            card, move = card_at(state, source, held - count), new_move(source, target, count)
            if size(state, target):
                is_wanted = in_order(IN_SUIT, card, top(state, target))
            else:
                is_wanted = count < held and (height(card) + state.base) % SUIT_LENGTH == 0
            if is_wanted and is_legal(rules, state, move):
                return move
    return NO_MOVE

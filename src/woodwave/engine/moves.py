"""Which moves are legal. A move is one integer."""

import numpy as np
from numpy.typing import NDArray

from woodwave.engine.state import (
    BASE_CARDS,
    GAP_ANY,
    GAP_KING,
    GAP_WASTE,
    GOAL_COLUMNS,
    GOAL_FOUNDATIONS,
    HIGHEST,
    IN_SUIT,
    LIFT_ANY,
    LIFT_CARD,
    LIFT_SUIT_RUN,
    LIFT_SUPERMOVE,
    MOST_CARDS,
    MOST_PILES,
    NO_PILE,
    SUIT_LENGTH,
    Rules,
    State,
    card_at,
    cards_in,
    height,
    in_order,
    lies_on,
    next_higher,
    next_lower,
    size,
    top,
)
from woodwave.solving.kernel.bits import count_bits, lowest_bit
from woodwave.solving.kernel.compiler import helper, inlined, plain

Moves = NDArray[np.int32]

USE_STOCK = 0
NO_MOVE = -1
MOST_MOVES = MOST_CARDS * MOST_PILES


@inlined
def new_move(source: int, target: int, count: int) -> int:
    """The move of so many cards from one pile to another."""
    return source | target << 8 | count << 16


@inlined
def source_of(move: int) -> int:
    """The pile that the cards leave."""
    return move & 0xFF


@inlined
def target_of(move: int) -> int:
    """The pile that they go to."""
    return move >> 8 & 0xFF


@inlined
def count_of(move: int) -> int:
    """How many they are: none in ``USE_STOCK``."""
    return move >> 16


@helper
def ordered_length(state: State, pile: int, order: int) -> int:
    """How many face-up cards at the top of the pile descend in that order."""
    held = size(state, pile)
    place = held - 1
    while place > state.hidden[pile] and in_order(
        order, card_at(state, pile, place), card_at(state, pile, place - 1)
    ):
        place -= 1
    return held - max(place, 0)


@inlined
def run_length(rules: Rules, state: State, pile: int) -> int:
    """How many cards the run at the top of the pile has."""
    return ordered_length(state, pile, rules.column_order)


@helper
def has_whole_suit(state: State, pile: int) -> bool:
    """Whether the pile's top cards are one suit, face up, from its highest card down to its lowest."""
    return (
        size(state, pile) >= SUIT_LENGTH
        and height(top(state, pile)) == 0
        and ordered_length(state, pile, plain(IN_SUIT)) == SUIT_LENGTH
    )


@helper
def is_won(rules: Rules, state: State) -> bool:
    """Whether the game's goal is reached."""
    if rules.goal == GOAL_FOUNDATIONS:
        return bool(state.starts[rules.first_cell] == rules.cards)
    if cards_in(state, rules.first_column, rules.waste) < rules.cards:
        return False
    if rules.goal == GOAL_COLUMNS:
        return True
    suits = 0
    for pile in range(rules.first_column, rules.waste):
        suits += size(state, pile) == SUIT_LENGTH and has_whole_suit(state, pile)
    return bool(suits * SUIT_LENGTH == rules.cards)


@inlined
def wanted_by(rules: Rules, state: State, foundation: int) -> int:
    """A bit for each card that the foundation would take."""
    if size(state, foundation):
        return next_higher(rules.foundation_order, top(state, foundation))
    return BASE_CARDS


@helper
def wanted_by_foundations(rules: Rules, state: State) -> int:
    """A bit for each card that some foundation would take."""
    wanted = 0
    for foundation in range(rules.first_cell if rules.takes_cards else 0):
        wanted |= wanted_by(rules, state, foundation)
    return wanted


@helper
def foundation_for(rules: Rules, state: State, card: int) -> int:
    """The first foundation that takes the card, or ``NO_PILE``."""
    for foundation in range(rules.first_cell if rules.takes_cards else 0):
        if wanted_by(rules, state, foundation) >> card & 1:
            return foundation
    return NO_PILE


@helper
def empty_piles(state: State, first_pile: int, end_pile: int) -> int:
    """A bit for each empty pile in a range."""
    empty = 0
    for pile in range(first_pile, end_pile):
        empty |= (size(state, pile) == 0) << pile
    return empty


@helper
def can_use_stock(rules: Rules, state: State) -> bool:
    """Whether ``USE_STOCK`` is legal in a position that is not won."""
    if not size(state, rules.stock) and not (rules.redeal and size(state, rules.waste)):
        return False
    return bool(
        rules.over_gaps
        or not empty_piles(state, rules.first_column, rules.waste)
        or cards_in(state, rules.first_column, rules.waste) < rules.waste - rules.first_column
    )


@inlined
def first_built_on(rules: Rules) -> int:
    """The piles from this one up to the waste are built on and lifted from."""
    return int(rules.first_reserve if rules.reserves_build else rules.first_column)


@helper
def liftable(rules: Rules, state: State, pile: int) -> int:
    """How many of a pile's cards can be lifted together, given room for a supermove."""
    held = size(state, pile)
    if held <= 1 or rules.lift == LIFT_CARD or not first_built_on(rules) <= pile < rules.waste:
        return min(held, 1)
    if rules.lift == LIFT_ANY:
        return int(held - state.hidden[pile])
    return ordered_length(state, pile, IN_SUIT if rules.lift == LIFT_SUIT_RUN else rules.column_order)


@helper
def list_moves(rules: Rules, state: State, moves: Moves, distinct: bool) -> int:
    """Fills ``moves`` with the legal moves, and returns how many there are.

    With ``distinct``, only the first of the foundations, empty cells or empty columns that take a card is
    offered, and a card or a column that would merely change places stays.
    """
    if is_won(rules, state):
        return 0
    wanted_up = wanted_by_foundations(rules, state)
    wanted_down = 0
    for pile in range(first_built_on(rules), rules.waste):
        if size(state, pile):
            wanted_down |= next_lower(rules.column_order, top(state, pile))
    cells = empty_piles(state, rules.first_cell, rules.first_reserve)
    gaps = empty_piles(state, rules.first_column, rules.waste)
    listed = 0
    for source in range(0 if rules.take_back else rules.first_cell, rules.stock):
        held = size(state, source)
        if held and source >= rules.first_cell and wanted_up >> top(state, source) & 1:
            listed = _add(moves, listed, source, _foundations_for(rules, state, source), plain(1), distinct)
        if not held or (rules.reserves_only_up and rules.first_reserve <= source < rules.first_column):
            continue
        if cells and source >= (rules.first_reserve if distinct else rules.first_cell):
            listed = _add(moves, listed, source, cells, plain(1), distinct)
        for count in range(1, liftable(rules, state, source) + 1):
            card = card_at(state, source, held - count)
            if wanted_down >> card & 1 and count <= _room(rules, cells, count_bits(gaps)):
                listed = _add_builds(rules, state, moves, listed, source, count)
            if (
                gaps
                and _gap_takes(rules, source, card)
                and count <= _room(rules, cells, count_bits(gaps) - 1)
            ):
                alike = distinct and not (rules.stock_to_columns and size(state, rules.stock))
                idle = count == held and rules.first_column <= source < rules.waste and not rules.refills
                listed = _add(moves, listed, source, 0 if alike and idle else gaps, count, alike)
    moves[listed] = USE_STOCK
    return listed + can_use_stock(rules, state)


@inlined
def _add(moves: Moves, listed: int, source: int, targets: int, count: int, first_only: bool) -> int:
    while targets:
        moves[listed] = new_move(source, lowest_bit(targets), count)
        listed += 1
        targets = 0 if first_only else targets & targets - 1
    return listed


@inlined
def _add_builds(rules: Rules, state: State, moves: Moves, listed: int, source: int, count: int) -> int:
    card = card_at(state, source, size(state, source) - count)
    for target in range(first_built_on(rules), rules.waste):
        if target != source and size(state, target) and lies_on(rules, card, top(state, target)):
            moves[listed] = new_move(source, target, count)
            listed += 1
    return listed


@inlined
def _foundations_for(rules: Rules, state: State, source: int) -> int:
    taking = 0
    for foundation in range(rules.first_cell):
        taking |= (wanted_by(rules, state, foundation) >> top(state, source) & 1) << foundation
    return taking


@inlined
def _gap_takes(rules: Rules, source: int, card: int) -> bool:
    return bool(
        rules.gap == GAP_ANY
        or (rules.gap == GAP_KING and height(card) == HIGHEST)
        or (rules.gap == GAP_WASTE and source == rules.waste)
    )


@inlined
def _room(rules: Rules, cells: int, other_gaps: int) -> int:
    """The most cards that can move together."""
    if rules.lift != LIFT_SUPERMOVE:
        return MOST_CARDS
    return count_bits(cells) + 1 << (other_gaps if rules.gap == GAP_ANY else 0)

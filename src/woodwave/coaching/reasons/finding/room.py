"""The piles that are free to be spent, and the moves that spend none."""

from woodwave.engine.moves import NO_MOVE, empty_piles, liftable, new_move
from woodwave.engine.playing import apply_move
from woodwave.engine.state import (
    GAP_ANY,
    GOAL_COLUMNS,
    IN_SUIT,
    LIFT_CARD,
    LIFT_SUPERMOVE,
    STATE,
    Rules,
    State,
    card_at,
    lies_on,
    size,
    top,
)
from woodwave.solving.kernel.bits import count_bits, lowest_bit
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.memory import copy_record, local_record


@inlined
def spends_piles(rules: Rules) -> bool:
    """Whether the game is to clear reserves onto runs in suit, with empty columns as the only room."""
    is_plain_pack = rules.decks == 1 and rules.suits == 4 and rules.dealt_cards == rules.cards
    runs_move = rules.column_order == IN_SUIT and rules.lift != LIFT_CARD and rules.lift != LIFT_SUPERMOVE
    has_only_gaps = rules.gap == GAP_ANY and not rules.refills and rules.first_reserve == 0
    return bool(rules.goal == GOAL_COLUMNS and is_plain_pack and runs_move and has_only_gaps)


@helper
def free_piles(rules: Rules, state: State) -> int:
    """How many columns are empty, or can be emptied by joining runs. For games that ``spends_piles``."""
    joined = local_record(STATE)
    copy_record(joined, state)
    join_runs(rules, joined)
    return count_bits(empty_piles(joined, rules.first_column, rules.waste))


@helper
def join_runs(rules: Rules, state: State) -> None:
    """Makes every joining move."""
    move = joining_move(rules, state)
    while move != NO_MOVE:
        apply_move(rules, state, move)
        move = joining_move(rules, state)


@helper
def joining_move(rules: Rules, state: State) -> int:
    """One that puts a whole column on another, or ``NO_MOVE``."""
    for source in range(rules.first_column, rules.waste):
        held = size(state, source)
        target = _column_for(rules, state, card_at(state, source, plain(0))) if held else source
        if target not in (source, rules.waste) and liftable(rules, state, source) == held:
            return new_move(source, target, held)
    return NO_MOVE


@helper
def move_off(rules: Rules, state: State, reserve: int) -> int:
    """Of the reserve's top card: onto its run, or else to an empty column. ``NO_MOVE`` if it has neither."""
    if not size(state, reserve):
        return NO_MOVE
    target = _column_for(rules, state, top(state, reserve))
    if target != rules.waste:
        return new_move(reserve, target, 1)
    gaps = empty_piles(state, rules.first_column, rules.waste)
    return new_move(reserve, lowest_bit(gaps), 1) if gaps else NO_MOVE


@helper
def free_move(rules: Rules, state: State) -> int:
    """A move off a reserve that costs no pile, or ``NO_MOVE``. One that wins a pile back comes first."""
    chosen, most, after = plain(NO_MOVE), free_piles(rules, state) - 1, local_record(STATE)
    for reserve in range(rules.first_reserve, rules.first_column):
        move = move_off(rules, state, reserve)
        if move != NO_MOVE:
            copy_record(after, state)
            apply_move(rules, after, move)
            free = free_piles(rules, after)
            if free > most:
                chosen, most = move, free
    return chosen


@helper
def _column_for(rules: Rules, state: State, card: int) -> int:
    """The first whose top card takes this one, or else the pile after the last."""
    for column in range(rules.first_column, rules.waste):
        if size(state, column) and lies_on(rules, card, top(state, column)):
            return column
    return int(rules.waste)

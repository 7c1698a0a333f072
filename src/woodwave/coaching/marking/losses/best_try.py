"""How a player would go on where runs in suit are all that there is, until no move is left."""

from woodwave.coaching.marking.remarks import Remarks
from woodwave.coaching.reasons.finding.room import free_move, free_piles, joining_move, move_off
from woodwave.engine.moves import NO_MOVE
from woodwave.engine.playing import apply_move
from woodwave.engine.state import STATE, Rules, State, cards_in
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record, local_record

_CARDS_WORTH_A_PILE = 4


@helper
def try_by_runs(rules: Rules, state: State, remarks: Remarks) -> None:
    """Plays on in ``state``: free moves first, and then the card whose free moves do the most good."""
    while True:
        move = _costless_move(rules, state)
        if move == NO_MOVE:
            move = _best_spending(rules, state)
        if move == NO_MOVE:
            return
        remarks.line[remarks.line_length] = move
        remarks.line_length += 1
        apply_move(rules, state, move)


@helper
def _costless_move(rules: Rules, state: State) -> int:
    move = joining_move(rules, state)
    return free_move(rules, state) if move == NO_MOVE else move


@helper
def _best_spending(rules: Rules, state: State) -> int:
    chosen, best, after = plain(NO_MOVE), plain(-1), local_record(STATE)
    for reserve in range(rules.first_reserve, rules.first_column):
        spending = move = move_off(rules, state, reserve)
        copy_record(after, state)
        while move != NO_MOVE:
            apply_move(rules, after, move)
            move = _costless_move(rules, after)
        worth = cards_in(after, rules.first_column, rules.waste) + _CARDS_WORTH_A_PILE * free_piles(
            rules, after
        )
        if spending != NO_MOVE and worth > best:
            chosen, best = spending, worth
    return chosen

"""The beam's steps: the moves that are worth trying, each with the moves that go with it."""

from woodwave.engine.moves import (
    NO_MOVE,
    USE_STOCK,
    Moves,
    can_use_stock,
    count_of,
    empty_piles,
    liftable,
    list_moves,
    source_of,
    target_of,
)
from woodwave.engine.playing import OFF, SAFE, apply_move, next_automatic_move
from woodwave.engine.state import Rules, State, size, suit, top
from woodwave.solving.beam_search.costs import Appraisal, after_move, appraise
from woodwave.solving.kernel.bits import lowest_bit
from woodwave.solving.kernel.compiler import helper, inlined, plain


@helper
def list_steps(rules: Rules, state: State, steps: Moves) -> int:
    """Fills ``steps`` and returns how many there are. The stock's is not among them."""
    first_gap = lowest_bit(empty_piles(state, rules.first_column, rules.waste))
    kept = plain(0)
    for place in range(list_moves(rules, state, steps, True)):
        move = plain(steps[place])
        steps[kept] = move
        kept += move != USE_STOCK and _is_worth_trying(rules, state, move, first_gap)
    return kept


@inlined
def _is_worth_trying(rules: Rules, state: State, move: int, first_gap: int) -> bool:
    source, target, count = source_of(move), target_of(move), count_of(move)
    if source < rules.first_column or target < rules.first_column:
        return bool(source >= rules.first_column)
    if not size(state, target):
        return bool(target == first_gap and (source == rules.waste or count < size(state, source)))
    if suit(top(state, source)) != suit(top(state, target)):
        return True
    # A run is split within its suit only to make a longer one.
    run = liftable(rules, state, source)
    return count == run or count + liftable(rules, state, target) > run


@helper
def take_step(
    rules: Rules, appraisal: Appraisal, state: State, step: int, mode: int, played: Moves, scratch: Moves
) -> int:
    """Changes the state, leaves the player's moves in ``played``, and returns how many they are.

    Gaps that hold up the stock are filled first, and under ``off`` the player sends the safe cards up.
    With no way to fill a gap, the step fails and has no moves.
    """
    count, is_taken = plain(0), False
    while not is_taken:
        is_taken = step != USE_STOCK or can_use_stock(rules, state)
        move = step if is_taken else _cheapest_filling(rules, appraisal, state, scratch)
        if move == NO_MOVE:
            return 0
        is_players = True
        while move != NO_MOVE:
            apply_move(rules, state, move)
            played[count] = move
            count += is_players
            move = next_automatic_move(rules, state, SAFE if mode == OFF else mode)
            is_players = mode == OFF
    return count


@helper
def _cheapest_filling(rules: Rules, appraisal: Appraisal, state: State, steps: Moves) -> int:
    appraise(rules, appraisal, state)
    chosen, least = plain(NO_MOVE), plain(0)
    for place in range(list_steps(rules, state, steps)):
        move = plain(steps[place])
        if target_of(move) >= rules.first_column and not size(state, target_of(move)):
            cost, _ = after_move(rules, appraisal, state, move)
            if chosen == NO_MOVE or cost < least:
                chosen, least = move, cost
    return chosen

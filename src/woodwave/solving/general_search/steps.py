"""The search's steps: some turns of the stock, a move, and then the moves that the reductions force."""

from woodwave.engine.moves import (
    NO_MOVE,
    USE_STOCK,
    Moves,
    empty_piles,
    first_built_on,
    is_won,
    liftable,
    list_moves,
    new_move,
    source_of,
    wanted_by_foundations,
)
from woodwave.engine.playing import SAFE, apply_move, is_safe, next_automatic_move, play_turn
from woodwave.engine.state import Rules, State, card_at, cards_in, lies_on, next_lower, size, top
from woodwave.solving.general_search.plan import Plan
from woodwave.solving.kernel.compiler import helper, inlined, plain

# A step is a move, with the number of turns above it.
_MOVE_BITS = 23
_MOVE_MASK = 2**_MOVE_BITS - 1


@helper
def list_steps(rules: Rules, plan: Plan, state: State, is_start: bool, steps: Moves) -> int:
    """Fills ``steps`` and returns how many there are.

    At the start, and while building is due, a move that seems idle can set off others, so all are tried.
    """
    tries_all = is_start or (rules.take_back and next_automatic_move(rules, state, plan.mode) != NO_MOVE)
    listed = list_moves(rules, state, steps, plan.sorts_piles and not tries_all)
    if plan.roams_stock and not tries_all and cards_in(state, rules.waste, rules.stock + 1):
        # The last move that is listed is the bare turn.
        return _add_turned_cards(rules, plan, state, steps, listed - 1)
    return listed


@helper
def _add_turned_cards(rules: Rules, plan: Plan, state: State, steps: Moves, listed: int) -> int:
    """The moves of each card that turning can bring to the top of the waste."""
    wanted = wanted_by_foundations(rules, state)
    for pile in range(first_built_on(rules), rules.waste):
        if size(state, pile):
            wanted |= next_lower(rules.column_order, top(state, pile))
    has_room = empty_piles(state, rules.first_cell, rules.waste) != 0
    stock_start = state.starts[rules.stock]
    turns, last_pass = plain(0), size(state, rules.waste) == 0
    while size(state, rules.stock) or not last_pass:
        apply_move(rules, state, plain(USE_STOCK))
        turns += 1
        if not size(state, rules.waste):
            last_pass = True
        elif has_room or wanted >> top(state, rules.waste) & 1:
            first = listed
            for place in range(first, first + list_moves(rules, state, steps[first:], plan.sorts_piles)):
                if steps[place] != USE_STOCK and source_of(steps[place]) == rules.waste:
                    steps[listed] = turns << _MOVE_BITS | steps[place]
                    listed += 1
    state.starts[rules.stock] = stock_start
    return listed


@helper
def take_step(rules: Rules, plan: Plan, state: State, step: int) -> None:
    """Changes the state, and leaves the player's moves in ``plan.played``."""
    turns = step >> _MOVE_BITS
    for turn in range(turns):
        apply_move(rules, state, plain(USE_STOCK))
        plan.played[turn] = USE_STOCK
    plan.moves_played = turns
    move = step & _MOVE_MASK
    while move != NO_MOVE:
        play_turn(rules, state, move, plan.mode)
        plan.played[plan.moves_played] = move
        plan.moves_played += 1
        move = _forced_move(rules, plan, state)


@inlined
def _forced_move(rules: Rules, plan: Plan, state: State) -> int:
    if plan.joins_runs and not is_won(rules, state):
        return _join(rules, state)
    if not plan.sends_safe_cards:
        return NO_MOVE
    move = next_automatic_move(rules, state, plain(SAFE))
    if move == NO_MOVE and plan.roams_stock and rules.turn == 1:
        wanted = wanted_by_foundations(rules, state)
        for place in range(cards_in(state, rules.waste, rules.stock + 1)):
            card = card_at(state, rules.waste, place)
            if wanted >> card & 1 and is_safe(rules, state, card):
                return USE_STOCK
    return move


@helper
def _join(rules: Rules, state: State) -> int:
    for source in range(rules.first_reserve, rules.waste):
        count = liftable(rules, state, source)
        if count:
            card = card_at(state, source, size(state, source) - count)
            for target in range(first_built_on(rules), rules.waste):
                if target != source and size(state, target) and lies_on(rules, card, top(state, target)):
                    return new_move(source, target, count)
    return NO_MOVE

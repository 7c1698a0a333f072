"""The search's steps: some turns of the stock, a move, and then the moves that the reductions force."""

from woodwave.engine.moves import (
    NO_MOVE,
    USE_STOCK,
    Moves,
    count_of,
    empty_piles,
    first_built_on,
    is_won,
    liftable,
    list_moves,
    new_move,
    source_of,
    target_of,
    wanted_by_foundations,
)
from woodwave.engine.playing import SAFE, apply_move, is_safe, next_automatic_move, play_turn
from woodwave.engine.state import Rules, State, card_at, cards_in, lies_on, next_lower, size, top
from woodwave.solving.general_search.plan import Plan
from woodwave.solving.kernel.bits import lowest_bit
from woodwave.solving.kernel.compiler import helper, inlined, plain

# A step is a move, with the number of turns above it.
_MOVE_BITS = 23
_MOVE_MASK = 2**_MOVE_BITS - 1
_EVERY_CARD = -1


@helper
def list_steps(rules: Rules, plan: Plan, state: State, is_start: bool, steps: Moves) -> int:
    """Fills ``steps`` and returns how many there are.

    At the start, and while building is due, a move that seems idle can set off others, so all are tried.
    """
    tries_all = is_start or (rules.take_back and next_automatic_move(rules, state, plan.mode) != NO_MOVE)
    listed = list_moves(rules, state, steps, plan.sorts_piles and not tries_all)
    if tries_all:
        return listed
    if plan.keeps_runs_whole:
        listed = _without_idle_splits(rules, state, steps, listed)
    if plan.roams_stock and cards_in(state, rules.waste, rules.stock + 1):
        # The last move that is listed is the bare turn.
        return _add_turned_cards(rules, plan, state, steps, listed - 1)
    return listed


@inlined
def _without_idle_splits(rules: Rules, state: State, steps: Moves, listed: int) -> int:
    kept = plain(0)
    for place in range(listed):
        move = steps[kept] = steps[place]
        kept += not (
            _builds(rules, state, move) and _is_idle_split(rules, state, source_of(move), count_of(move))
        )
    return kept


@inlined
def _builds(rules: Rules, state: State, move: int) -> bool:
    """Whether the move puts cards on a column's card."""
    return bool(target_of(move) >= rules.first_column and size(state, target_of(move)) > 0)


@helper
def _is_idle_split(rules: Rules, state: State, pile: int, count: int) -> bool:
    """Whether these cards are only part of a run, whose next card fits no foundation."""
    if count >= liftable(rules, state, pile):
        return False
    return not wanted_by_foundations(rules, state) >> card_at(state, pile, size(state, pile) - count - 1) & 1


@helper
def _add_turned_cards(rules: Rules, plan: Plan, state: State, steps: Moves, listed: int) -> int:
    """The moves of each card that turning can bring to the top of the waste."""
    worth_building = _worth_building(rules, plan, state) if plan.holds_stock_back else _EVERY_CARD
    wanted = wanted_by_foundations(rules, state)
    for pile in range(first_built_on(rules), rules.waste):
        if size(state, pile):
            wanted |= next_lower(rules.column_order, top(state, pile)) & worth_building
    has_room = empty_piles(state, rules.first_cell, rules.waste) != 0
    stock_start = state.starts[rules.stock]
    turns, last_pass = plain(0), size(state, rules.waste) == 0
    while size(state, rules.stock) or not last_pass:
        apply_move(rules, state, plain(USE_STOCK))
        turns += 1
        if not size(state, rules.waste):
            last_pass = True
        elif has_room or wanted >> top(state, rules.waste) & 1:
            first, may_build = listed, worth_building >> top(state, rules.waste) & 1
            for place in range(first, first + list_moves(rules, state, steps[first:], plan.sorts_piles)):
                move = steps[place]
                if source_of(move) == rules.waste and (may_build or not _builds(rules, state, move)):
                    steps[listed] = turns << _MOVE_BITS | move
                    listed += 1
    state.starts[rules.stock] = stock_start
    return listed


@inlined
def _worth_building(rules: Rules, plan: Plan, state: State) -> int:
    """A bit for each card of the stock and waste that leads, through others there, to a movable one."""
    leading = waiting = plain(0)
    for pile in range(0 if rules.take_back else rules.first_cell, rules.waste):
        for count in range(1, liftable(rules, state, pile) + 1):
            if not (plan.keeps_runs_whole and _is_idle_split(rules, state, pile, count)):
                leading |= 1 << card_at(state, pile, size(state, pile) - count)
    for place in range(cards_in(state, rules.waste, rules.stock + 1)):
        waiting |= 1 << card_at(state, rules.waste, place)
    worth = plain(0)
    while waiting:
        card = lowest_bit(waiting)
        waiting &= waiting - 1
        worth |= (next_lower(rules.column_order, card) & (leading | worth) != 0) << card
    return worth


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

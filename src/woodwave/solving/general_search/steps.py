"""The search's steps: some turns of the stock, a move, and then the moves that the reductions force."""

from woodwave.engine.moves import (
    NO_MOVE,
    USE_STOCK,
    Moves,
    count_of,
    empty_piles,
    first_built_on,
    foundation_for,
    is_won,
    liftable,
    list_moves,
    new_move,
    source_of,
    target_of,
    wanted_by_foundations,
)
from woodwave.engine.playing import ALWAYS, SAFE, apply_move, is_safe, next_automatic_move, play_turn
from woodwave.engine.state import (
    BASE_CARDS,
    GAP_KING,
    HIGHEST,
    NO_CARD,
    Rules,
    State,
    card_at,
    cards_in,
    lies_on,
    size,
    top,
)
from woodwave.solving.general_search.crossing import MOVE_BITS, add_rotations, rotate
from woodwave.solving.general_search.needs import EVERY_CARD, is_hosted, spent_cards, welcome_cards
from woodwave.solving.general_search.plan import Plan
from woodwave.solving.general_search.waiting import builds, can_wait, pending_after, survey_needs
from woodwave.solving.kernel.bits import lowest_bit
from woodwave.solving.kernel.compiler import helper, plain

_MOVE_MASK = 2**MOVE_BITS - 1


@helper
def list_steps(rules: Rules, plan: Plan, state: State, is_start: bool, pending: int, steps: Moves) -> int:
    """Fills ``steps`` and returns how many there are.

    At the start, and while building is due, a move that seems idle can set off others, so all are tried.
    """
    tries_all = is_start or (rules.take_back and next_automatic_move(rules, state, plan.mode) != NO_MOVE)
    listed = list_moves(rules, state, steps, plan.sorts_piles and not tries_all)
    if tries_all:
        return listed
    survey_needs(rules, plan, state, pending)
    kept = plain(0)
    for place in range(listed):
        steps[kept] = steps[place]
        kept += not can_wait(rules, plan, state, plain(steps[place]), pending)
    if plan.rotates_groups:
        return add_rotations(rules, state, steps, kept)
    if plan.roams_stock and cards_in(state, rules.waste, rules.stock + 1):
        # The last move that is listed is the bare turn.
        return _add_turned_cards(rules, plan, state, steps, kept - 1, pending)
    return kept


@helper
def _add_turned_cards(rules: Rules, plan: Plan, state: State, steps: Moves, listed: int, pending: int) -> int:
    """The moves of each card that turning can bring to the top of the waste."""
    worth_building = plan.worth_fetching if plan.holds_stock_back else EVERY_CARD
    wanted = plan.worth_sending | welcome_cards(rules, state) & worth_building
    if empty_piles(state, rules.first_cell, rules.first_reserve):
        wanted = EVERY_CARD
    elif empty_piles(state, rules.first_column, rules.waste):
        wanted |= BASE_CARDS << 4 * HIGHEST if rules.gap == GAP_KING else EVERY_CARD
    stock_start = state.starts[rules.stock]
    turns, last_pass = plain(0), size(state, rules.waste) == 0
    while size(state, rules.stock) or not last_pass:
        apply_move(rules, state, plain(USE_STOCK))
        turns += 1
        if not size(state, rules.waste):
            last_pass = True
        elif plan.mode == ALWAYS and plan.fitting >> top(state, rules.waste) & 1:
            # This turn sends the card up, so it ends a step.
            steps[listed] = turns - 1 << MOVE_BITS | USE_STOCK
            listed += 1
            break
        elif wanted >> top(state, rules.waste) & 1:
            first = listed
            for place in range(first, first + list_moves(rules, state, steps[first:], plan.sorts_piles)):
                move = plain(steps[place])
                if source_of(move) == rules.waste and not can_wait(rules, plan, state, move, pending):
                    steps[listed] = turns << MOVE_BITS | move
                    listed += 1
    state.starts[rules.stock] = stock_start
    return listed


@helper
def take_step(rules: Rules, plan: Plan, state: State, step: int) -> int:
    """Changes the state, leaves the player's moves in ``plan.played``, and returns the pending card."""
    move, turns = step & _MOVE_MASK, 0 if plan.rotates_groups else step >> MOVE_BITS
    for turn in range(turns):
        apply_move(rules, state, plain(USE_STOCK))
        plan.played[turn] = USE_STOCK
    plan.moves_played = turns
    source, count, freed = source_of(move), count_of(move), plain(NO_CARD)
    if plan.forgets_hosts and builds(rules, state, move) and is_hosted(rules, state, source, count):
        freed = card_at(state, source, size(state, source) - count - 1)
    pending = pending_after(rules, plan, state, move)
    up_after = state.starts[rules.first_cell] + (target_of(move) < rules.first_cell)
    if plan.rotates_groups and step != move:
        rotate(state, move, (step >> MOVE_BITS) - 1)
    else:
        _play(rules, plan, state, move)
    # A change of hosts alone would leave the key as it was.
    if freed != NO_CARD and top(state, source) == freed and foundation_for(rules, state, freed) >= 0:
        _play(rules, plan, state, new_move(source, foundation_for(rules, state, freed), plain(1)))
    move = _forced_move(rules, plan, state)
    while move != NO_MOVE:
        _play(rules, plan, state, move)
        move = _forced_move(rules, plan, state)
    return pending if state.starts[rules.first_cell] == up_after else plain(NO_CARD)


@helper
def _play(rules: Rules, plan: Plan, state: State, move: int) -> None:
    play_turn(rules, state, move, plan.mode)
    plan.played[plan.moves_played] = move
    plan.moves_played += 1


@helper
def _forced_move(rules: Rules, plan: Plan, state: State) -> int:
    if plan.joins_runs and not is_won(rules, state):
        return _join(rules, state)
    if not (plan.sends_safe_cards or plan.sends_spent_cards):
        return NO_MOVE
    fitting = wanted_by_foundations(rules, state)
    due = fitting & spent_cards(rules, state) if plan.sends_spent_cards else 0
    while fitting and plan.sends_safe_cards:
        due |= is_safe(rules, state, lowest_bit(fitting)) << lowest_bit(fitting)
        fitting &= fitting - 1
    if not due:
        return NO_MOVE
    if plan.sends_safe_cards:
        move = next_automatic_move(rules, state, plain(SAFE))
        if move != NO_MOVE:
            return move
    for pile in range(rules.first_cell, rules.stock if rules.turn == 1 else rules.waste):
        if size(state, pile) and due >> top(state, pile) & 1:
            return new_move(pile, foundation_for(rules, state, top(state, pile)), plain(1))
    if plan.roams_stock and rules.turn == 1:
        for place in range(cards_in(state, rules.waste, rules.stock + 1)):
            if due >> card_at(state, rules.waste, place) & 1:
                return USE_STOCK
    return NO_MOVE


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

"""Moves that can wait, since a line that wins with one now also wins with it later or never."""

from woodwave.engine.moves import USE_STOCK, count_of, source_of, target_of, wanted_by_foundations
from woodwave.engine.state import NO_CARD, Rules, State, card_at, next_lower, size, top
from woodwave.solving.general_search.needs import (
    EVERY_CARD,
    is_hosted,
    is_idle_split,
    lingering_cards,
    movable_cards,
    welcome_cards,
    worth_fetching,
    worth_sending_up,
)
from woodwave.solving.general_search.plan import Plan
from woodwave.solving.kernel.bits import lowest_bit
from woodwave.solving.kernel.compiler import helper, inlined, plain

WENT_UP = 64
"""Added to a *pending* card, one that has just left the stock, if it went to a foundation."""


@helper
def survey_needs(rules: Rules, plan: Plan, state: State, pending: int) -> None:
    """Fills in what ``can_wait`` reads from the plan."""
    plan.fitting = plan.worth_sending = wanted_by_foundations(rules, state)
    plan.worth_fetching, plan.lingering = EVERY_CARD, 0
    if plan.holds_stock_back or plan.holds_take_backs:
        plan.worth_fetching = worth_fetching(rules, plan, state, movable_cards(rules, plan, state))
    if plan.uses_stock_at_once:
        plan.worth_sending &= worth_sending_up(rules, plan, state)
    if plan.clears_hosts_first and pending == NO_CARD:
        plan.lingering = lingering_cards(rules, plan, state)


@inlined
def builds(rules: Rules, state: State, move: int) -> bool:
    """Whether the move puts cards on a column's card."""
    return bool(target_of(move) >= rules.first_column and size(state, target_of(move)) > 0)


@helper
def can_wait(rules: Rules, plan: Plan, state: State, move: int, pending: int) -> bool:
    """Whether some reduction leaves the move out."""
    if move == USE_STOCK:
        return False
    source, count = source_of(move), count_of(move)
    if pending != NO_CARD and not _follows(rules, state, move, pending):
        return True
    if source < rules.first_cell:
        return bool(plan.holds_take_backs and not plan.worth_fetching >> top(state, source) & 1)
    if source == rules.waste and plan.holds_stock_back:
        return _stock_card_can_wait(rules, plan, state, move)
    if not is_hosted(rules, state, source, count):
        return _lasting_move_can_wait(rules, plan, state, move)
    is_crossing = plan.keeps_runs_whole and builds(rules, state, move)
    return bool(is_crossing and is_idle_split(rules, state, source, count, plan.fitting))


@inlined
def _lasting_move_can_wait(rules: Rules, plan: Plan, state: State, move: int) -> bool:
    """A card that fits a foundation can go to its host by way of it."""
    fits = count_of(move) == 1 and plan.fitting >> top(state, source_of(move)) & 1 != 0
    if plan.clears_hosts_first and fits and builds(rules, state, move):
        return True
    return bool(plan.lingering and _leaves_lingering(rules, state, move, plan.lingering))


@inlined
def _stock_card_can_wait(rules: Rules, plan: Plan, state: State, move: int) -> bool:
    card, target = top(state, rules.waste), target_of(move)
    if target < rules.first_cell:
        return not plan.worth_sending >> card & 1
    is_held = builds(rules, state, move) or (target >= rules.first_column and not rules.refills)
    return bool(is_held and not plan.worth_fetching >> card & 1)


@inlined
def _follows(rules: Rules, state: State, move: int, pending: int) -> bool:
    """Whether the move puts a card on the pending one, or works to uncover the one that goes up on it."""
    source, target = source_of(move), target_of(move)
    if pending < WENT_UP:
        return builds(rules, state, move) and top(state, target) == pending
    following = pending - WENT_UP + 4
    if target < rules.first_cell:
        return top(state, source) == following
    if is_hosted(rules, state, source, count_of(move)):
        return card_at(state, source, size(state, source) - count_of(move) - 1) == following
    is_fetch = source < rules.first_cell or source == rules.waste
    return bool(is_fetch and _needs_host(rules, state, following))


@helper
def _needs_host(rules: Rules, state: State, card: int) -> bool:
    """Whether the card is in a column, under one that has no other host to go to."""
    for pile in range(rules.first_column, rules.waste):
        for place in range(state.hidden[pile], size(state, pile) - 1):
            if card_at(state, pile, place) == card:
                return not welcome_cards(rules, state) >> card_at(state, pile, place + 1) & 1
    return False


@inlined
def _leaves_lingering(rules: Rules, state: State, move: int, lingering: int) -> bool:
    """Whether the move would be as good after one of them had gone up: it needs neither it nor its twin."""
    if builds(rules, state, move):
        used = top(state, target_of(move))
    elif target_of(move) < rules.first_cell:
        used = top(state, source_of(move))
    else:
        return True
    while lingering:
        if next_lower(rules.column_order, lowest_bit(lingering)) != next_lower(rules.column_order, used):
            return True
        lingering &= lingering - 1
    return False


@inlined
def pending_after(rules: Rules, plan: Plan, state: State, move: int) -> int:
    """The card that the next step must use, if this move is the whole of one."""
    if not (plan.uses_stock_at_once and source_of(move) == rules.waste):
        return plain(NO_CARD)
    return int(top(state, rules.waste) + WENT_UP * (target_of(move) < rules.first_cell))

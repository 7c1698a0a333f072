"""Reasons in games of spending an empty pile and winning it back."""

from woodwave.coaching.reasons.claims import Claim
from woodwave.coaching.reasons.finding.case import NOTHING, Case, Step, card_of, is_column, note, pile_of
from woodwave.coaching.reasons.finding.room import free_move, free_piles, join_runs
from woodwave.engine.moves import NO_MOVE, count_of, is_won, source_of, target_of
from woodwave.engine.playing import apply_move
from woodwave.engine.state import STATE, State, card_at, cards_in, lies_on, size
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record, local_record


@helper
def note_piles(case: Case) -> None:
    """What the first step does to the free piles. No card may be hidden."""
    first = case.steps[0]
    gain = free_piles(case.rules, case.next_table.state) - free_piles(case.rules, case.start)
    if is_column(case, first.source):
        if first.empties and is_column(case, first.target):
            note(case, Claim.JOINS_RUNS, first.card, first.onto, first.source, NOTHING)
        elif first.empties and gain > 0:
            note(case, Claim.RETURNS_RUN, first.card, first.onto)
    elif gain > 0:
        note(case, Claim.WINS_PILE_BACK, first.card)
    elif gain == 0:
        _note_free_move(case, first)
    else:
        _note_way_back(case)


@helper
def _note_free_move(case: Case, first: Step) -> None:
    bridge = _follow_free_moves(case, case.next_table.state)[0]
    if bridge != NOTHING and pile_of(case, bridge) == first.source:
        note(case, Claim.FREE_TOWARD_BRIDGE, first.card, bridge)
    if first.onto != NOTHING:
        note(case, Claim.FREE_ON_RUN, first.card, first.onto)
        return
    for column in range(case.rules.first_column, case.rules.waste):
        head = plain(case.start.starts[column])
        if size(case.start, column) and lies_on(case.rules, card_of(case, head), card_of(case, first.top)):
            note(case, Claim.FREE_UNDER_RUN, first.card, head)


@helper
def _note_way_back(case: Case) -> None:
    """Follows the plan to the first pile that is won back, or to the win."""
    rules, state = case.rules, local_record(STATE)
    copy_record(state, case.next_table.state)
    free, spent, first_free, free_cards = free_piles(rules, state), plain(1), NOTHING, plain(0)
    if cards_in(state, rules.first_reserve, rules.first_column) <= free:
        note(case, Claim.AFFORDS_PILE)
        return
    for number in range(1, case.planned + 1):
        # A plan may put off its free cards, but a player need not.
        bridge, leading, count = _follow_free_moves(case, state)
        if bridge != NOTHING:
            _note_won_back(
                case, bridge, leading if first_free == NOTHING else first_free, free_cards + count, spent
            )
            return
        if number == case.planned:
            break
        move = plain(case.plan[number])
        card, was_free = _moved(case, state, move), free
        apply_move(rules, state, move)
        free, is_off_reserve = free_piles(rules, state), source_of(move) < rules.first_column
        if free > was_free:
            if is_off_reserve or spent > 1:
                _note_won_back(case, card, first_free, free_cards, spent)
            elif target_of(move) < rules.first_column:
                note(case, Claim.COSTS_PILE_FOR_RETURN, card)
            return
        spent += was_free - free
        if free == was_free and is_off_reserve:
            first_free, free_cards = card if first_free == NOTHING else first_free, free_cards + 1
    if is_won(rules, state):
        note(case, Claim.AFFORDS_PILE)


@helper
def _note_won_back(case: Case, bridge: int, first_free: int, free_cards: int, spent: int) -> None:
    """So many free cards come before the bridge, and so many piles are spent."""
    if spent > 1:
        note(
            case,
            Claim.COSTS_PILES_BY_WAY if free_cards else Claim.COSTS_PILES,
            bridge,
            first_free,
            NOTHING,
            spent,
        )
    elif not free_cards:
        note(case, Claim.COSTS_PILE_FOR_CARD, bridge)
    elif free_cards == 1 and _are_neighbours(case, bridge, first_free):
        note(case, Claim.COSTS_PILE_FOR_PAIR, bridge, first_free)
    else:
        note(case, Claim.COSTS_PILE_FOR_CHAIN, bridge)


@helper
def _follow_free_moves(case: Case, start: State) -> tuple[int, int, int]:
    """The card with which they win a pile back, the first of those before it, and how many those are.

    Where reserves are built on, a free move can lose, so only the plan is trusted.
    """
    rules, state = case.rules, local_record(STATE)
    copy_record(state, start)
    free, first, count = free_piles(rules, state), NOTHING, plain(0)
    while not rules.reserves_build:
        join_runs(rules, state)
        move = free_move(rules, state)
        if move == NO_MOVE:
            break
        card = _moved(case, state, move)
        apply_move(rules, state, move)
        if free_piles(rules, state) > free:
            return card, first, count
        first, count = first if count else card, count + 1
    return NOTHING, first, count


@helper
def _moved(case: Case, state: State, move: int) -> int:
    """The spot of the lowest card that moves, which has no twin."""
    source, spot = source_of(move), plain(0)
    while card_of(case, spot) != card_at(state, source, size(state, source) - count_of(move)):
        spot += 1
    return spot


@helper
def _are_neighbours(case: Case, spot: int, other_spot: int) -> bool:
    card, other = card_of(case, spot), card_of(case, other_spot)
    return lies_on(case.rules, card, other) or lies_on(case.rules, other, card)

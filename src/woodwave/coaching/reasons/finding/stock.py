"""Reasons to use the stock: the card that it brings, or what holding back keeps."""

from woodwave.coaching.reasons.claims import Claim
from woodwave.coaching.reasons.finding.case import NOTHING, TABLE, Case, Step, card_of, is_column, note
from woodwave.coaching.reasons.finding.needs import (
    comes_to_top,
    could_be_built_on,
    gaps_take_kings,
    is_nearly_up,
    others_are_in_reserve,
    others_in_play,
)
from woodwave.coaching.reasons.finding.trace import (
    card_for_gap,
    gathers_suits,
    list_next_moves,
    next_card_step,
    play_step,
    set_out,
)
from woodwave.engine.moves import (
    USE_STOCK,
    empty_piles,
    new_move,
    ordered_length,
    source_of,
    target_of,
    wanted_by_foundations,
)
from woodwave.engine.state import IN_SUIT, size
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record, local_record

# The waste's moves come first, since its card is gone after the turn. Then: up, a build, an empty pile.
_KINDS_OF_TARGET = 3
# A shorter run that the deal covers is not worth a word.
_LONG_RUN = 4


@helper
def note_for_stock(case: Case) -> None:
    """Everything that speaks for using the stock, the most telling first."""
    rules, step = case.rules, case.tried
    # A move that the plan makes next is only put off, so what it would cost is no reason.
    put_off = _note_awaited(case)
    stay_empty = empty_piles(case.next_table.state, rules.first_cell, rules.waste)
    tempts = frees = gains = False
    waits = NOTHING
    for order in range(2 * _KINDS_OF_TARGET):
        for number in range(case.legal):
            move = plain(case.moves[number])
            if move == USE_STOCK or _order_of(case, move) != order:
                continue
            set_out(case)
            play_step(case, step, move)
            from_elsewhere = step.source >= rules.first_cell and not is_column(case, step.source)
            gain = from_elsewhere or step.goes_up or step.joins_suit or step.shows != NOTHING or step.empties
            gains, tempts = gains or gain, tempts or gain or step.joins
            frees = frees or _frees_a_card(case, step)
            if (gain or step.joins) and move != put_off:
                _note_held_back(case, step, stay_empty)
            if waits == NOTHING and step.source != rules.waste and (gain or step.joins):
                waits = step.card
    if case.legal == 1:
        note(case, Claim.NO_CARD_MOVES)
    elif not (tempts or frees):
        note(case, Claim.NO_CARD_GAINS)
    elif rules.stock_to_columns and not gains:
        _note_deal(case)
    elif rules.redeal and case.steps[0].shows == rules.stock and waits != NOTHING:
        note(case, Claim.LOOKS_FIRST, waits)


@helper
def _note_awaited(case: Case) -> int:
    """The card that the plan turns to, in a stock whose order is known. Returns the plan's next card move."""
    waste, awaited = case.rules.waste, next_card_step(case, plain(0))
    if awaited == NOTHING:
        return USE_STOCK
    step = case.steps[awaited]
    if step.source == waste:
        passed, can_be_played = case.start.starts[waste + 1] - 1, False
        for number in range(case.legal):
            can_be_played |= source_of(plain(case.moves[number])) == waste
        if can_be_played and step.card != passed and not comes_to_top(case, step.card, plain(1)):
            note(case, Claim.KEEPS_IN_REACH, passed, step.card)
        note(case, Claim.TURNS_TO_BUILD if step.goes_up else Claim.TURNS_TO_PLAY, step.card, pile=step.target)
    return new_move(step.source, step.target, step.count)


@helper
def _order_of(case: Case, move: int) -> int:
    target = target_of(move)
    kind = 0 if target < case.rules.first_cell else 1 if size(case.start, target) else 2
    return kind if source_of(move) == case.rules.waste else _KINDS_OF_TARGET + kind


@helper
def _frees_a_card(case: Case, step: Step) -> bool:
    """Whether the card that it uncovers can go up, or had a card on it that did not belong there."""
    if step.uncovered == NOTHING or not is_column(case, step.source):
        return False
    wanted = wanted_by_foundations(case.rules, case.table.state)
    return not step.was_in_order or wanted >> card_of(case, step.uncovered) & 1 != 0


@helper
def _note_held_back(case: Case, step: Step, stay_empty: int) -> None:
    rules, card = case.rules, step.card
    if step.goes_up:
        if is_column(case, step.source) and could_be_built_on(case, card):
            note(case, Claim.KEEPS_DOWN, card)
        elif is_column(case, step.source) and others_in_play(case, card):
            note(case, Claim.KEEPS_FOUNDATION, card)
    elif step.onto == NOTHING:
        if stay_empty >> step.target & 1:
            note(case, Claim.KEEPS_GAP, card, pile=step.target)
    else:
        _note_cost_of_building(case, step)
    if step.source == rules.waste and rules.redeal:
        if rules.turn == 1:
            note(case, Claim.COMES_ROUND, card)
        # The last card always shows, so with fewer to come the next pass may show the same ones.
        elif size(case.start, rules.stock) >= rules.turn:
            note(case, Claim.KEEPS_NEXT_PASS, card)


@helper
def _note_cost_of_building(case: Case, step: Step) -> None:
    rules, card, onto = case.rules, step.card, step.onto
    if step.empties and not step.is_refilled and gaps_take_kings(case):
        after_the_stock = local_record(TABLE)
        copy_record(after_the_stock, case.next_table)
        case.next_table = case.table
        list_next_moves(case)
        if card_for_gap(case, step.source) == NOTHING:
            note(case, Claim.KEEPS_COLUMN, card)
        case.next_table = after_the_stock
    if others_are_in_reserve(case, onto):
        note(case, Claim.KEEPS_LAST_COPY, card, onto)
    elif is_nearly_up(case, onto):
        note(case, Claim.KEEPS_NEARLY_UP, card, onto)
    elif gathers_suits(case) and not step.in_suit:
        note(case, Claim.KEEPS_SUIT, card, onto)
    elif not (rules.stock_to_columns or rules.redeal):
        note(case, Claim.KEEPS_UNCOVERED, card, onto)


@helper
def _note_deal(case: Case) -> None:
    """For a deal that no single move would gain by putting off. It names the best run that it covers."""
    rules, longest, its_column = case.rules, plain(0), NOTHING
    for column in range(
        rules.first_column, min(rules.waste, rules.first_column + size(case.start, rules.stock))
    ):
        run = ordered_length(case.start, column, plain(IN_SUIT))
        if run > longest:
            longest, its_column = run, column
    note(case, Claim.DEALS_OVER_RUN if longest >= _LONG_RUN else Claim.DEALS, pile=its_column, number=longest)

"""Reasons to move a card."""

from woodwave.coaching.reasons.claims import Claim
from woodwave.coaching.reasons.finding.case import (
    MOST_STEPS,
    NOTHING,
    Case,
    Step,
    card_of,
    is_column,
    note,
    pile_of,
)
from woodwave.coaching.reasons.finding.lines import (
    note_allowed_next,
    note_borrowed_gap,
    note_digging,
    note_large_goals,
    note_small_goals,
    note_what_the_stock_brings,
)
from woodwave.coaching.reasons.finding.needs import (
    could_be_built_on,
    gaps_take_kings,
    hides_cards,
    is_locked_away,
    is_nearly_up,
    needs_room,
    others_are_in_reserve,
    spare,
)
from woodwave.coaching.reasons.finding.trace import (
    can_move_next,
    card_for_gap,
    gathers_suits,
    next_stock_step,
)
from woodwave.engine.moves import can_use_stock, ordered_length, run_length, source_of, target_of
from woodwave.engine.state import GAP_NONE, IN_SUIT, size, suit
from woodwave.solving.kernel.compiler import helper, plain

# A large gain is named before a small one that comes sooner, if it is no further off than this.
_NEAR, _FAR = plain(4), plain(MOST_STEPS)
_NEXT = plain(2)
_NOT_URGENT, _URGENT = plain(0), plain(1)


@helper
def note_for_card(case: Case) -> None:
    """Everything that speaks for the first step, the most telling first."""
    first, last = case.steps[0], case.steps[case.traced - 1]
    _note_refills(case)
    _note_turning_up(case, first)
    if last.clears_suit and last.follows:
        note(case, Claim.LINE_CLEARS_SUIT, number=last.turn)
    sent_up = _card_sent_up(case)
    frees_reserve = sent_up != NOTHING and _is_reserve(case, pile_of(case, sent_up))
    if frees_reserve:
        _note_sent_up(case, sent_up)
    _note_freed_columns(case)
    if sent_up != NOTHING and not frees_reserve:
        _note_sent_up(case, sent_up)
    note_allowed_next(case, _URGENT)
    note_large_goals(case, _NEXT, _NEAR)
    if first.goes_up and not could_be_built_on(case, first.card):
        note(case, Claim.SAFE, first.card)
    _note_suit_or_deal(case, first)
    note_allowed_next(case, _NOT_URGENT)
    note_what_the_stock_brings(case)
    note_digging(case)
    _note_own_merits(case, first)
    note_small_goals(case, _NEXT, _NEAR)
    _note_small_gains(case, first)
    note_large_goals(case, _NEAR + 1, _FAR)
    note_small_goals(case, _NEAR + 1, _FAR)
    note_borrowed_gap(case)
    _note_last_resorts(case, first)


@helper
def _note_refills(case: Case) -> None:
    for number in range(case.at_once):
        step = case.steps[number]
        if step.is_refilled:
            claim = Claim.REFILLS_UNSEEN if step.refill == NOTHING else Claim.REFILLS
            note(case, claim, step.refill, pile=step.source)


@helper
def _note_turning_up(case: Case, first: Step) -> None:
    rules, hidden, pile = case.rules, case.start.hidden, case.steps[case.at_once - 1].shows
    if pile == NOTHING or pile == rules.stock:
        return
    as_deep = 0
    for column in range(rules.first_column, rules.waste):
        as_deep += hidden[column] >= hidden[pile]
    is_built = case.at_once == 1 and pile == first.source and first.target >= rules.first_column
    if is_built and first.onto == NOTHING:
        note(case, Claim.TURNS_UP_BY_GAP, first.card, pile=pile)
    elif is_built and gathers_suits(case):
        claim = Claim.TURNS_UP_IN_SUIT if first.in_suit else Claim.TURNS_UP_OUT_OF_SUIT
        note(case, claim, first.card, first.onto, pile, NOTHING)
    if hidden[pile] > 1 and as_deep == 1:
        note(case, Claim.TURNS_UP_DEEPEST, NOTHING, pile=pile)
    if is_built and first.count > run_length(rules, case.start, pile):
        note(case, Claim.TURNS_UP_BY_GROUP, pile=pile, number=first.count)
    note(case, Claim.TURNS_UP_LAST if hidden[pile] == 1 else Claim.TURNS_UP, NOTHING, pile=pile)


@helper
def _card_sent_up(case: Case) -> int:
    """The one to name among those that building then takes: a reserve's if there is one, or the first."""
    named = NOTHING
    for number in range(1, case.at_once):
        card = case.steps[number].card
        if card != case.steps[0].card:
            if _is_reserve(case, pile_of(case, card)):
                return plain(card)
            named = card if named == NOTHING else named
    return named


@helper
def _note_sent_up(case: Case, named: int) -> None:
    count = plain(0)
    for number in range(1, case.at_once):
        count += case.steps[number].card != case.steps[0].card
    note(case, Claim.SENDS_UP_MANY if count > 1 else Claim.SENDS_UP, named, number=count)


@helper
def _note_freed_columns(case: Case) -> None:
    rules, now = case.rules, case.next_table.state
    for number in range(case.at_once):
        column = case.steps[number].source
        if not case.steps[number].empties or size(now, column) or rules.gap == GAP_NONE:
            continue
        planned, ready = _planned_for(case, column), card_for_gap(case, column)
        card = ready if planned == NOTHING and gaps_take_kings(case) else planned
        is_wanted = hides_cards(case) and needs_room(case, case.steps[0].gaps)
        has_use = ready != NOTHING or size(now, rules.stock) > 0
        if card != NOTHING and can_move_next(case, card, column):
            note(case, Claim.FREES_COLUMN_FOR, card, pile=column)
        elif planned != NOTHING or (is_wanted and has_use):
            claim = Claim.FREES_COLUMN_FOR_KING if gaps_take_kings(case) else Claim.FREES_COLUMN
            note(case, claim, NOTHING, pile=column)


@helper
def _planned_for(case: Case, column: int) -> int:
    for number in range(case.traced):
        step = case.steps[number]
        if step.follows and step.target == column:
            return plain(step.card)
    return NOTHING


@helper
def _note_suit_or_deal(case: Case, first: Step) -> None:
    rules, deal = case.rules, next_stock_step(case)
    deals_next = deal == 1 < case.traced and rules.stock_to_columns
    covers_it = rules.first_column <= first.target < rules.first_column + size(case.start, rules.stock)
    if first.joins_suit and deals_next and covers_it:
        note(case, Claim.JOINS_BEFORE_DEAL, first.card, first.onto)
    if first.joins_suit and gathers_suits(case):
        note(case, Claim.JOINS_SUIT, first.card, first.onto, NOTHING, first.run)
    if _fills_to_deal(case, first) and deal <= first.gaps:
        note(case, Claim.FILLS_TO_DEAL, NOTHING, pile=first.target)


@helper
def _fills_to_deal(case: Case, first: Step) -> bool:
    """Whether it fills a gap that stands in the way of the deal that the plan comes to."""
    rules = case.rules
    is_barred = not rules.over_gaps and not can_use_stock(rules, case.start)
    fills = first.onto == NOTHING and first.target >= rules.first_column and first.left > 0
    return bool(is_barred and fills and rules.stock_to_columns and next_stock_step(case) < case.traced)


@helper
def _note_own_merits(case: Case, first: Step) -> None:
    rules, source = case.rules, first.source
    is_idle = first.left == 0 and is_column(case, source)
    if first.onto == NOTHING and is_column(case, first.target) and gaps_take_kings(case) and not is_idle:
        note(case, Claim.KING_FOR_GAP, first.card, pile=first.target)
    if source == rules.waste and size(case.start, rules.stock):
        note(case, _off_the_waste(case, first), first.card)
    if rules.first_cell <= source < rules.first_reserve and (
        first.goes_up or first.target >= rules.first_reserve
    ):
        note(case, Claim.FREES_CELL, NOTHING, pile=source)
    if (
        first.joins
        and source != rules.waste
        and not is_locked_away(case, first.card)
        and not gathers_suits(case)
    ):
        note(case, Claim.JOINS, first.card, first.onto, NOTHING, first.run)


@helper
def _off_the_waste(case: Case, first: Step) -> Claim:
    if first.goes_up:
        return Claim.SAVES_FROM_WASTE
    if others_are_in_reserve(case, first.card):
        return Claim.OTHERS_IN_RESERVE
    if is_nearly_up(case, first.card):
        return Claim.NEARLY_UP
    for number in range(case.legal):
        move = plain(case.moves[number])
        target = target_of(move)
        if source_of(move) == first.source and (target < case.rules.first_column or size(case.start, target)):
            return Claim.SAVES_FROM_WASTE
    return Claim.ONLY_A_GAP


@helper
def _note_small_gains(case: Case, first: Step) -> None:
    if first.source == case.rules.waste or _is_reserve(case, first.source):
        claim = Claim.SHRINKS if first.left else Claim.CLEARS
        note(case, claim, first.card, pile=first.source, number=first.left)
    if first.goes_up:
        other = spare(case, first.card)
        if other != NOTHING:
            note(case, Claim.SPARE, first.card, other)
        note(case, Claim.BUILDS, first.card, number=size(case.start, first.target) + 1)


@helper
def _note_last_resorts(case: Case, first: Step) -> None:
    if _fills_to_deal(case, first) and next_stock_step(case) > first.gaps:
        note(case, Claim.FILLS_TO_DEAL, NOTHING, pile=first.target)
    if first.joins and gathers_suits(case) and not first.in_suit:
        note(case, Claim.JOINS_OUT_OF_SUIT, first.card, first.onto)
    if first.source < case.rules.first_cell and could_be_built_on(case, first.card):
        note(case, Claim.BRINGS_DOWN, first.card)
    if is_column(case, first.source) and first.uncovered != NOTHING:
        _note_what_it_leaves(case, first)


@helper
def _note_what_it_leaves(case: Case, first: Step) -> None:
    gathers = gathers_suits(case)
    old_run = ordered_length(case.start, first.source, IN_SUIT if gathers else case.rules.column_order)
    lands_in_run = first.in_suit if gathers else first.onto != NOTHING and not first.goes_up
    if not first.was_in_order:
        note(case, Claim.UNCOVERS, first.uncovered)
    elif gathers and suit(card_of(case, first.card)) != suit(card_of(case, first.uncovered)):
        note(case, Claim.UNBLOCKS, first.uncovered)
    elif lands_in_run and first.count < old_run < first.run:
        note(case, Claim.LENGTHENS, first.card, first.onto, NOTHING, first.run)


@helper
def _is_reserve(case: Case, pile: int) -> bool:
    return bool(case.rules.first_reserve <= pile < case.rules.first_column)

"""Reasons to move a card that lie in the moves planned after it."""

from woodwave.coaching.reasons.claims import Claim
from woodwave.coaching.reasons.finding.case import NOTHING, Case, Step, is_column, note, pile_of
from woodwave.coaching.reasons.finding.needs import comes_to_top, is_locked_away, needs_room
from woodwave.coaching.reasons.finding.trace import (
    can_move_next,
    gathers_suits,
    next_card_step,
    next_stock_step,
    top_spot,
)
from woodwave.engine.state import size
from woodwave.solving.kernel.compiler import helper, plain


@helper
def note_allowed_next(case: Case, urgency: int) -> None:
    """The plan's later moves that this one makes possible, and that could be made straight after it.

    Urgent ones turn up a card, free one of the reserve, or are what a take-back is for.
    """
    takes_back = case.steps[0].source < case.rules.first_cell
    for number in range(case.at_once, next_stock_step(case)):
        step = case.steps[number]
        is_urgent = takes_back or is_locked_away(case, step.card) or _turns_up_under_it(case, step)
        if (
            is_urgent == urgency
            and step.source >= case.rules.first_cell
            and step.onto == top_spot(case.next_table, step.target)
            and can_move_next(case, step.card, step.target)
        ):
            _note_allowed(case, case.steps[0], step)


@helper
def _note_allowed(case: Case, first: Step, step: Step) -> None:
    has_place, turns_up = step.onto != NOTHING, _turns_up_under_it(case, step)
    if step.card == first.uncovered and not step.was_free:
        if turns_up:
            note(case, Claim.UNCOVERS_TO_TURN_UP, step.card)
        elif step.goes_up or has_place:
            claim = Claim.UNCOVERS_TO_BUILD if step.goes_up else Claim.UNCOVERS_TO_MOVE
            note(case, claim, step.card, step.onto)
    elif has_place and step.onto == first.uncovered and step.target == first.source:
        note(
            case, Claim.UNCOVERS_PLACE_TO_TURN_UP if turns_up else Claim.UNCOVERS_PLACE, step.card, step.onto
        )
    elif step.onto == first.top and step.target == first.target and step.card != first.card:
        if first.source < case.rules.first_cell:
            note(case, Claim.BRINGS_DOWN_PLACE, step.card, step.onto)
        elif step.goes_up or not is_column(case, first.source):
            claim = Claim.OPENS_FOUNDATION if step.goes_up else Claim.MAKES_PLACE
            note(case, Claim.MAKES_PLACE_TO_TURN_UP if turns_up else claim, step.card)


@helper
def note_what_the_stock_brings(case: Case) -> None:
    """The card that the plan turns to next, in a stock that is known, if this move is for its sake."""
    rules, first, number = case.rules, case.steps[0], next_card_step(case, next_stock_step(case))
    if number == NOTHING or case.steps[number].source != rules.waste:
        return
    step = case.steps[number]
    is_uncovered = step.target == first.source and step.onto == first.uncovered
    # A card that tops a column was a place before it moved.
    is_new = step.onto == first.top and (first.goes_up or not is_column(case, first.source))
    if is_uncovered or (is_new and step.target == first.target):
        note(case, Claim.PREPARES, step.card)
    was_out_of_reach = first.source == rules.waste and not comes_to_top(case, step.card, plain(0))
    if was_out_of_reach and step.card != first.uncovered and comes_to_top(case, step.card, plain(1)):
        note(case, Claim.SHIFTS_STOCK, first.card, step.card)


@helper
def note_digging(case: Case) -> None:
    """The first covered card of this pile that the plan puts to use, before it covers the pile again."""
    first = case.steps[0]
    for number in range(1, next_stock_step(case)):
        step = case.steps[number]
        lands_there, gains = step.target == first.source, step.joins or step.joins_suit
        if lands_there and not gains:
            return
        wanted = step.onto if lands_there else step.card
        if (gains or step.goes_up) and first.card - first.left <= wanted < first.card:
            if lands_there or not step.was_free:
                note(case, Claim.UNCOVERS_FOR_LATER if wanted == first.card - 1 else Claim.DIGS, wanted)
            return


@helper
def note_borrowed_gap(case: Case) -> None:
    """An empty cell or column that the move fills, and that the plan empties again."""
    first = case.steps[0]
    if first.onto == NOTHING and not first.goes_up:
        for number in range(case.at_once, next_stock_step(case)):
            step = case.steps[number]
            is_emptied = step.empties or not is_column(case, step.source)
            if step.source == first.target and is_emptied and not step.is_refilled:
                note(case, Claim.BORROWS_GAP, first.card, pile=first.target, number=step.turn)
                return


@helper
def note_large_goals(case: Case, nearest: int, furthest: int) -> None:
    """What the moves that follow from this one gain, within that range of turns."""
    for number in range(case.traced):
        step = case.steps[number]
        if not (step.follows and nearest <= step.turn <= furthest):
            continue
        if is_locked_away(case, step.card):
            note(case, Claim.LINE_BUILDS if step.goes_up else Claim.LINE_PLAYS, step.card, number=step.turn)
        elif NOTHING != step.shows != case.rules.stock:
            note(case, Claim.LINE_TURNS_UP, pile=step.shows, number=step.turn)
        elif _makes_room(case, step) and size(case.start, case.rules.stock):
            note(case, Claim.LINE_EMPTIES, pile=step.source, number=step.turn)


@helper
def note_small_goals(case: Case, nearest: int, furthest: int) -> None:
    """The lesser gains of the same moves."""
    rules = case.rules
    for number in range(case.traced):
        step = case.steps[number]
        if (
            not (step.follows and nearest <= step.turn <= furthest)
            or pile_of(case, step.card) < rules.first_cell
        ):
            continue
        joins = step.joins_suit if gathers_suits(case) else step.joins
        if step.goes_up or step.source == rules.waste:
            note(case, Claim.LINE_BUILDS if step.goes_up else Claim.LINE_PLAYS, step.card, number=step.turn)
        elif _makes_room(case, step):
            note(case, Claim.LINE_EMPTIES, pile=step.source, number=step.turn)
        # To put a card back where it lay is no gain.
        elif joins and step.card != step.onto + 1:
            note(case, Claim.LINE_JOINS, step.card, step.onto, NOTHING, step.turn)


@helper
def _makes_room(case: Case, step: Step) -> bool:
    """Whether it leaves more empty columns than there were at the start, and they are needed."""
    is_a_gain = step.empties and size(case.start, step.source) > 0 and step.gaps >= case.steps[0].gaps
    return bool(is_a_gain and needs_room(case, step.gaps))


@helper
def _turns_up_under_it(case: Case, step: Step) -> bool:
    """Whether it turns up a column's card, on which its own has lain from the start."""
    return bool(step.shows == step.source == pile_of(case, step.card) and is_column(case, step.source))

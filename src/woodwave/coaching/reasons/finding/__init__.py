"""Finds the facts that speak for a move. It is compiled, allocates nothing, and sees no hidden card."""

from woodwave.coaching.options import UNDECIDED
from woodwave.coaching.proofs.finish import count_obvious_moves, obvious_move
from woodwave.coaching.reasons.claims import Claim
from woodwave.coaching.reasons.finding.cards import note_for_card
from woodwave.coaching.reasons.finding.case import CASE, NOTHING, Case, note
from woodwave.coaching.reasons.finding.piles import note_piles
from woodwave.coaching.reasons.finding.room import spends_piles
from woodwave.coaching.reasons.finding.stock import note_for_stock
from woodwave.coaching.reasons.finding.trace import list_next_moves, mark_what_follows, trace
from woodwave.coaching.seen import count_hidden
from woodwave.engine.moves import is_won, list_moves
from woodwave.engine.state import GOAL_FOUNDATIONS, GOAL_SUITS, IN_SUIT, LIFT_SUIT_RUN
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.units import unit

_CLOSE_POINTS = plain(3)


@unit("reasons", CASE)
def find_facts(case: Case) -> None:
    """Answers the case with its facts, the most telling first. The last needs nothing on the table."""
    rules = case.rules
    builds_up_in_suit = rules.goal == GOAL_FOUNDATIONS and rules.foundation_order == IN_SUIT
    columns_need_suits = (
        rules.column_order == IN_SUIT or rules.lift == LIFT_SUIT_RUN or rules.goal == GOAL_SUITS
    )
    case.by_colour = not (builds_up_in_suit or columns_need_suits)
    case.found = 0
    case.legal = list_moves(rules, case.start, case.moves, False)
    if not case.planned:
        note(
            case,
            Claim.WON if is_won(rules, case.start) else Claim.NO_PROGRESS if case.legal else Claim.NO_MOVE,
        )
        return
    trace(case)
    mark_what_follows(case)
    list_next_moves(case)
    first = case.steps[0]
    if is_won(rules, case.next_table.state) and case.steps[case.at_once - 1].shows == NOTHING:
        note(case, Claim.WINS)
    elif first.card == NOTHING or first.goes_up:
        _note_finish(case)
    if first.clears_suit:
        note(case, Claim.CLEARS_SUIT)
    elif first.card == NOTHING:
        note_for_stock(case)
    else:
        if spends_piles(rules) and not count_hidden(rules, case.start):
            note_piles(case)
        note_for_card(case)
    _note_rating(case)


@helper
def _note_finish(case: Case) -> None:
    if not count_hidden(case.rules, case.start) and obvious_move(case.rules, case.start) == case.plan[0]:
        moves = count_obvious_moves(case.rules, case.start, case.mode)
        if moves:
            note(case, Claim.FINISHES, number=moves)


@helper
def _note_rating(case: Case) -> None:
    """All that can be said where nothing on the table explains the choice."""
    lead = 100 * (case.chance - case.rival)
    if case.legal <= 1 + case.equals:
        note(case, Claim.ONLY_CHOICE)
    elif case.chance == UNDECIDED:
        note(case, Claim.UNDECIDED)
    elif case.is_proved:
        note(case, Claim.KEEPS_WIN if case.chance > 0 else Claim.PROVED_LOST)
    elif lead <= -_CLOSE_POINTS:
        note(case, Claim.RATED_LOWER)
    elif lead < _CLOSE_POINTS:
        note(case, Claim.CLOSE)
    else:
        note(case, Claim.RATED_HIGHER, number=int(lead + 0.5))

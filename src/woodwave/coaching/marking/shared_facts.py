"""Whether a fact about one move is as true of another. In doubt, it is."""

from typing import Any

import numpy as np

from woodwave.coaching.reasons.claims import Claim
from woodwave.coaching.reasons.finding.case import NOTHING, Case, card_of, is_column
from woodwave.coaching.reasons.finding.needs import are_alike
from woodwave.engine.moves import wanted_by
from woodwave.engine.state import lies_on, size, top
from woodwave.solving.kernel.compiler import helper, plain

_LIFTS, _DIGS, _LANDS, _MOVES, _OPENS, _GIVES_PLACE, _TAKES_TURNS, _WINS_BACK, _HOLDS_BACK = (
    1 << bit for bit in range(9)
)
# What each claim is about. Its bits say which other moves would make it true.
_CLAIMS_BY_TOPIC = {
    # The same cards are lifted.
    _LIFTS: """
        TURNS_UP_BY_GROUP TURNS_UP_BY_GAP SHIFTS_STOCK UNCOVERS_TO_BUILD UNCOVERS_TO_MOVE UNCOVERS_PLACE
        UNCOVERS_PLACE_TO_TURN_UP UNCOVERS_TO_TURN_UP UNCOVERS_FOR_LATER BORROWS_GAP BRINGS_DOWN
        OTHERS_IN_RESERVE NEARLY_UP ONLY_A_GAP SAVES_FROM_WASTE SHRINKS UNBLOCKS UNCOVERS FREE_TOWARD_BRIDGE
        LINE_CLEARS_SUIT LINE_TURNS_UP LINE_EMPTIES LINE_BUILDS LINE_PLAYS LINE_JOINS
    """,
    # Any cards leave the same pile.
    _DIGS: "DIGS",
    # A card like this one lands on a card like the other.
    _LANDS: "JOINS JOINS_SUIT JOINS_OUT_OF_SUIT LENGTHENS JOINS_BEFORE_DEAL FREE_ON_RUN",
    # The card goes up, or in a line moves at all.
    _MOVES: """
        SENDS_UP SENDS_UP_MANY UNCOVERS_TO_BUILD OPENS_FOUNDATION SAFE SPARE BUILDS SAVES_FROM_WASTE SHRINKS
        LINE_BUILDS LINE_PLAYS LINE_JOINS
    """,
    # The pile is emptied, or shows a card.
    _OPENS: """
        TURNS_UP TURNS_UP_DEEPEST TURNS_UP_LAST REFILLS REFILLS_UNSEEN FREES_COLUMN_FOR FREES_COLUMN_FOR_KING
        FREES_COLUMN FREES_CELL CLEARS LINE_TURNS_UP LINE_EMPTIES
    """,
    # A pile that it changes then takes the card.
    _GIVES_PLACE: """
        UNCOVERS_PLACE UNCOVERS_PLACE_TO_TURN_UP MAKES_PLACE MAKES_PLACE_TO_TURN_UP BRINGS_DOWN_PLACE
        OPENS_FOUNDATION PREPARES
    """,
    # The fact's number counts the turns in which it comes about.
    _TAKES_TURNS: "LINE_CLEARS_SUIT LINE_TURNS_UP LINE_EMPTIES LINE_BUILDS LINE_PLAYS LINE_JOINS",
    # Its one pile is won back, by whichever card.
    _WINS_BACK: "COSTS_PILE_FOR_CARD COSTS_PILE_FOR_PAIR COSTS_PILE_FOR_CHAIN COSTS_PILE_FOR_RETURN",
    # Any move is made but the one that the fact warns of.
    _HOLDS_BACK: """
        LOOKS_FIRST KEEPS_GAP KEEPS_UNCOVERED KEEPS_NEARLY_UP KEEPS_LAST_COPY KEEPS_SUIT KEEPS_COLUMN
        KEEPS_DOWN KEEPS_FOUNDATION KEEPS_IN_REACH KEEPS_NEXT_PASS COMES_ROUND
    """,
}
_TOPICS = np.zeros(len(Claim) + 1, np.int64)
for _topic, _names in _CLAIMS_BY_TOPIC.items():
    _TOPICS[[Claim[name] for name in _names.split()]] |= _topic


@helper
def is_warning(fact: Any) -> bool:
    """Whether it speaks against some other move."""
    return bool(_TOPICS[fact.claim] & _HOLDS_BACK)


@helper
def is_shared(case: Case, fact: Any, other: Case) -> bool:
    """Both cases are answered, and are about the same position."""
    topics, ours, theirs = _TOPICS[fact.claim], case.steps[0], other.steps[0]
    if topics & _HOLDS_BACK:
        return not _warns_of(fact, other)
    if fact.claim == Claim.JOINS_SUIT and theirs.in_suit and theirs.card != NOTHING:
        return bool(theirs.run >= fact.number and _is_like(case, plain(fact.card), theirs.card))
    if theirs.card != NOTHING:
        lifts = topics & _DIGS or (topics & _LIFTS and ours.count == theirs.count)
        lands = topics & _LANDS and _is_like(case, plain(fact.other), theirs.onto)
        if (lifts and ours.source == theirs.source) or (
            lands and _is_like(case, plain(fact.card), theirs.card)
        ):
            return True
        if topics & _TAKES_TURNS and _is_like(case, ours.card, theirs.card):
            return True
        if topics & _GIVES_PLACE and _gives_place(other, card_of(case, plain(fact.card))):
            return True
    for number in range(min(fact.number, case.planned) if topics & _TAKES_TURNS else 0):
        if case.plan[number] == other.plan[0]:
            return True
    return _is_noted(fact, other) or _comes_about(fact, other)


@helper
def _is_noted(fact: Any, case: Case) -> bool:
    # The last fact is only the coach's rating.
    for number in range(case.found - 1):
        noted = case.facts[number]
        is_same = noted.claim == fact.claim and _is_like(case, plain(noted.card), plain(fact.card))
        if is_same or _TOPICS[noted.claim] & _TOPICS[fact.claim] & _WINS_BACK:
            return True
    return False


@helper
def _comes_about(fact: Any, case: Case) -> bool:
    topics = _TOPICS[fact.claim]
    for number in range(case.traced):
        step = case.steps[number]
        if step.turn > (fact.number if topics & _TAKES_TURNS else 1):
            break
        moves = step.card != NOTHING and (step.goes_up or topics & _TAKES_TURNS != 0)
        opens = step.shows == fact.pile or (step.source == fact.pile and step.left == 0)
        turns_up = fact.claim == Claim.TURNS_UP and NOTHING != step.shows != case.rules.stock
        clears = fact.claim == Claim.LINE_CLEARS_SUIT and step.clears_suit
        if topics & _MOVES and moves and _is_like(case, plain(fact.card), step.card):
            return True
        if (topics & _OPENS and opens) or turns_up or clears:
            return True
    return False


@helper
def _gives_place(case: Case, card: int) -> bool:
    rules, after, first = case.rules, case.next_table.state, case.steps[0]
    for pile in (first.source, first.target):
        if pile < rules.first_cell:
            if wanted_by(rules, after, pile) >> card & 1:
                return True
        elif is_column(case, pile) and (not size(after, pile) or lies_on(rules, card, top(after, pile))):
            return True
    return False


@helper
def _warns_of(fact: Any, case: Case) -> bool:
    """Whether it is about the card that moves, and about where that goes if it names a place."""
    first = case.steps[0]
    if fact.claim == Claim.KEEPS_GAP:
        fits = fact.pile == first.target
    elif fact.claim == Claim.KEEPS_DOWN or fact.claim == Claim.KEEPS_FOUNDATION:
        fits = first.goes_up
    else:
        fits = fact.claim == Claim.KEEPS_IN_REACH or fact.other == NOTHING or fact.other == first.onto
    return bool(fits and fact.card == first.card)


@helper
def _is_like(case: Case, spot: int, other: int) -> bool:
    """Whether a sentence would name them alike."""
    return spot == other or (spot != NOTHING and other != NOTHING and are_alike(case, spot, other))

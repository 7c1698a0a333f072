"""Picks what is most worth saying of all that can never happen."""

from woodwave.coaching.marking.losses.reach import Reach
from woodwave.coaching.marking.remarks import Remark, Remarks, say
from woodwave.coaching.reserve_deadlock import NOT_LOCKED, link_of, reserve_deadlock
from woodwave.engine.moves import NO_MOVE
from woodwave.engine.playing import ALWAYS, next_automatic_move
from woodwave.engine.state import (
    GOAL_SUITS,
    HIGHEST,
    NO_CARD,
    NO_PILE,
    SUIT_LENGTH,
    Rules,
    State,
    card_at,
    cards_in,
    height,
    size,
)
from woodwave.solving.kernel.compiler import helper, inlined, plain


@helper
def say_deadlock(rules: Rules, state: State, mode: int, remarks: Remarks) -> bool:
    """Whether the reserve is proved never to be cleared."""
    # Cards that are up must stay up. Once building has run under ``always``, none can come down.
    if rules.take_back and (mode != ALWAYS or next_automatic_move(rules, state, mode) != NO_MOVE):
        return False
    locked, needed = reserve_deadlock(rules, state)
    if locked == NOT_LOCKED:
        return False
    first = second = plain(NO_CARD)
    for place in range(locked):
        card = card_at(state, rules.first_reserve, place)
        if link_of(card) == needed:
            first = card if first == NO_CARD else first
            second = second if card == first else card
    if second == NO_CARD:
        remark = say(remarks, Remark.LOCKED_IN_ALWAYS if rules.take_back else Remark.LOCKED)
    else:
        remark = say(remarks, Remark.LOCKED_BY_TWO_IN_ALWAYS if rules.take_back else Remark.LOCKED_BY_TWO)
        remark.third = second
    remark.card, remark.other = card_at(state, rules.first_reserve, locked), first
    return True


@helper
def say_stuck_card(
    rules: Rules, state: State, reach: Reach, covered: int, depth: int, remarks: Remarks
) -> bool:
    """One just put on ``covered``, which held ``depth``, if it is stuck; or else the most in the way."""
    chosen, heaviest = plain(NO_PILE), plain(-1)
    first, end = (
        (rules.first_cell, rules.stock) if rules.first_cell else (rules.first_reserve, rules.first_column)
    )
    for pile in range(first, end):
        under = reach.unmoved[pile] - 1
        if under >= 0:
            lowest = height(_lowest(state, pile, under + 1)) if rules.takes_cards else 0
            is_just_covered = pile == covered and under >= depth
            is_off_the_columns = under > 0 and not rules.first_column <= pile < rules.waste
            weight = is_just_covered << 13 | is_off_the_columns << 12 | (HIGHEST - lowest) << 8 | under
            if weight > heaviest:
                chosen, heaviest = pile, weight
    if chosen == NO_PILE:
        return False
    under = reach.unmoved[chosen] - 1
    card, needed = card_at(state, chosen, under), _lowest(state, chosen, under)
    names_one = under == 1 or (rules.takes_cards and height(needed) < height(card))
    remark = say(
        remarks, Remark.STUCK_ON_CARD if names_one else Remark.STUCK_ON_CARDS if under else Remark.STUCK
    )
    remark.card, remark.other, remark.pile, remark.number = card, needed, chosen, under
    return True


@helper
def _lowest(state: State, pile: int, count: int) -> int:
    """Of so many cards at the pile's bottom. Of none, the bottom card."""
    lowest = card_at(state, pile, plain(0))
    for place in range(1, count):
        if height(card_at(state, pile, place)) < height(lowest):
            lowest = card_at(state, pile, place)
    return lowest


@helper
def say_never_joined(rules: Rules, state: State, reach: Reach, remarks: Remarks) -> None:
    """Where the goal is to gather whole suits in the columns."""
    chosen, apart, clearest = plain(NO_PILE), plain(NO_CARD), plain(-1)
    for column in range(rules.first_column, rules.waste if rules.goal == GOAL_SUITS else 0):
        for place in range(size(state, column)):
            below = card_at(state, column, place)
            # Two cards in one column are the easiest knot to see.
            clearness = plain(_holds(state, column, below - 4))
            if height(below) and not reach.joined >> below & 1 and clearness > clearest:
                chosen, apart, clearest = column, below, clearness
    if chosen != NO_PILE:
        remark = say(remarks, Remark.NEVER_JOINS)
        remark.card, remark.other, remark.pile = apart - 4, apart, chosen


@inlined
def _holds(state: State, pile: int, card: int) -> bool:
    holds = False
    for place in range(size(state, pile)):
        holds |= card_at(state, pile, place) == card
    return holds


@helper
def say_most_gained(rules: Rules, state: State, most: int, remarks: Remarks) -> None:
    """How little nearer the goal any play gets."""
    left = cards_in(state, rules.first_reserve, rules.first_column)
    if rules.takes_suits:
        suits = most // SUIT_LENGTH
        key = Remark.FEW_MORE_SUITS if suits > 1 else Remark.ONE_MORE_SUIT if suits else Remark.NO_MORE_SUITS
        say(remarks, key).number = suits
    elif rules.takes_cards:
        key = Remark.FEW_MORE_CARDS if most > 1 else Remark.ONE_MORE_CARD if most else Remark.NO_MORE_CARDS
        say(remarks, key).number = most
    elif left > max(most, 1):
        remark = say(remarks, Remark.RESERVES_KEEP)
        remark.number, remark.most = left - most, left

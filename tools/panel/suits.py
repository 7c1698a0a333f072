"""What a player makes of a move where only cards of one suit move together, as in Spider."""

from tools.panel.tastes import GAPS, HIGH_CARDS, JOINING, UNCOVERING, liking
from woodwave.engine.moves import count_of, first_built_on, liftable, source_of, target_of
from woodwave.engine.state import (
    IN_SUIT,
    LIFT_SUIT_RUN,
    Rules,
    State,
    card_at,
    height,
    lies_on,
    next_lower,
    size,
    suit,
    top,
)
from woodwave.solving.kernel.compiler import helper, inlined
from woodwave.solving.kernel.words import Words

# The appeal of taking apart a run in suit, or a mixed one, to fill a gap that holds up the deal.
_SPLITTING, _UNSTACKING = 2, 18


@inlined
def is_about_suits(rules: Rules, move: int) -> bool:
    """Whether it goes from one column to another, in such a game."""
    return bool(
        rules.lift == LIFT_SUIT_RUN
        and first_built_on(rules) <= source_of(move) < rules.waste
        and first_built_on(rules) <= target_of(move)
    )


@helper
def appeal_in_suits(rules: Rules, seen: State, player: Words, move: int) -> int:
    """Its own suit is best for a run, and any suit is better than none. High cards go first."""
    source, target, count = source_of(move), target_of(move), count_of(move)
    left = size(seen, source) - count
    card, run = card_at(seen, source, left), liftable(rules, seen, source)
    turns_a_card = left > 0 and left == seen.hidden[source]
    appeal = liking(player[UNCOVERING], 40 * turns_a_card) + liking(player[HIGH_CARDS], 6 * height(card))
    appeal += liking(player[GAPS], 50 * (left == 0))
    if size(seen, target) and not left and _only_holds_up_the_deal(rules, seen, move):
        return 0
    if size(seen, target) and suit(top(seen, target)) == suit(card):
        return (
            300 + liking(player[JOINING], 60) + appeal if liftable(rules, seen, target) + count > run else 0
        )
    to_deal = not size(seen, target) and left > 0 and not rules.over_gaps and size(seen, rules.stock) > 0
    if count < run:
        return _SPLITTING * to_deal
    opens = _opens(rules, seen, source, left) if left and not turns_a_card else 0
    appeal += liking(player[JOINING], 30 * opens)
    if left and lies_on(rules, card, card_at(seen, source, left - 1)):
        # Such a move mends nothing by itself.
        if size(seen, target):
            return 100 + appeal if opens > 1 else 0
        return _UNSTACKING + 20 * opens if opens or to_deal else 0
    return 190 + appeal if size(seen, target) else 40 + appeal if left else 0


@inlined
def _only_holds_up_the_deal(rules: Rules, seen: State, move: int) -> bool:
    """Whether the column that it empties would just have to be filled again, by taking the like apart."""
    if rules.over_gaps or not size(seen, rules.stock):
        return False
    in_suit = suit(top(seen, source_of(move))) == suit(top(seen, target_of(move)))
    of_use = False
    for pile in range(rules.first_column, rules.waste):
        left = size(seen, pile) - liftable(rules, seen, pile)
        if left and (in_suit or pile != target_of(move)):
            of_use |= in_suit or not lies_on(rules, card_at(seen, pile, left), card_at(seen, pile, left - 1))
    return not of_use


@inlined
def _opens(rules: Rules, seen: State, source: int, left: int) -> int:
    """With so many cards left in the pile: 2 if it could then join a suit, 1 if it could move, or else 0."""
    uncovered, foot = card_at(seen, source, left - 1), left - 1
    while foot > seen.hidden[source] and (
        next_lower(IN_SUIT, card_at(seen, source, foot - 1)) >> card_at(seen, source, foot) & 1
    ):
        foot -= 1
    head, best = card_at(seen, source, foot), 0
    for pile in range(first_built_on(rules), rules.waste):
        if pile != source and size(seen, pile):
            if lies_on(rules, head, top(seen, pile)):
                best = max(best, 1 + (suit(head) == suit(top(seen, pile))))
            waiting = card_at(seen, pile, size(seen, pile) - liftable(rules, seen, pile))
            if next_lower(IN_SUIT, uncovered) >> waiting & 1:
                best = 2
    return best

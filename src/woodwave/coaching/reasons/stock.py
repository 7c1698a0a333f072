"""Reasons to use the stock: the card that it brings, or what holding back keeps."""

from collections.abc import Iterator

from woodwave.coaching.reasons import needs
from woodwave.coaching.reasons.facts import Claim, Fact
from woodwave.coaching.reasons.trace import Step, trace
from woodwave.coaching.sight import Sight
from woodwave.play.taps import moves_for_tapping
from woodwave.rules.automatic import foundation_openings
from woodwave.rules.piles import STOCK, WASTE, Kind
from woodwave.rules.position import Position


def facts_for_stock(sight: Sight, steps: list[Step]) -> Iterator[Fact]:
    """Everything that speaks for using the stock, the most telling first."""
    yield from _awaited(steps)
    others = [trace(sight, [move])[0] for move in moves_for_tapping(sight.stand_in) if not move.uses_stock]
    # The waste's card comes first: it is the one that will be gone after the turn.
    tempting = sorted(filter(_is_tempting, others), key=lambda step: step.move.source != WASTE)
    # A move that the plan makes next is only put off, so what it would cost is no reason.
    put_off = next((step.move for step in steps if step.card), None)
    for step in tempting:
        if step.move != put_off:
            yield from _held_back(sight, step, steps[0].after)
    if not others:
        yield Fact(Claim.NO_CARD_MOVES)
    elif not tempting and not any(map(_frees_a_card, others)):
        yield Fact(Claim.NO_CARD_GAINS)


def _awaited(steps: list[Step]) -> Iterator[Fact]:
    """The card that the plan turns to, in a stock whose order is known."""
    step = next((step for step in steps if step.card), None)
    if step and step.move.source == WASTE:
        yield Fact(
            Claim.TURNS_TO_BUILD if step.goes_up else Claim.TURNS_TO_PLAY, step.card, pile=step.move.target
        )


def _is_tempting(step: Step) -> bool:
    """Whether the move does more than shift a card from one good place to another."""
    from_elsewhere = step.move.source.kind not in (Kind.TABLEAU, Kind.FOUNDATION)
    return from_elsewhere or step.goes_up or step.joins or step.shows is not None


def _frees_a_card(step: Step) -> bool:
    """Whether the card that it uncovers can go up, or had a card on it that did not belong there."""
    game, source = step.after.game, step.move.source
    if source.kind is not Kind.TABLEAU or not step.after[source]:
        return False
    uncovered, cover = step.after[source][-1], step.before[source][-step.move.count]
    goes_up = game.has_foundations and uncovered in foundation_openings(step.after)
    return goes_up or not game.column_order.allows(cover, uncovered, step.after.base)


def _held_back(sight: Sight, step: Step, after_stock: Position) -> Iterator[Fact]:
    card, onto, source = step.card, step.onto, step.move.source
    if not card:
        return
    if step.goes_up:
        if source.kind is Kind.TABLEAU and needs.could_be_built_on(sight, card.card):
            yield Fact(Claim.KEEPS_DOWN, card)
    elif not onto:
        # A stock that is dealt onto the columns may fill the gap itself.
        if not after_stock[step.move.target]:
            yield Fact(Claim.KEEPS_GAP, card, pile=step.move.target)
    elif needs.others_are_in_reserve(sight, onto):
        yield Fact(Claim.KEEPS_LAST_COPY, card, onto)
    elif needs.is_nearly_up(sight, onto.card):
        yield Fact(Claim.KEEPS_NEARLY_UP, card, onto)
    elif WASTE in sight.game.index and not sight.game.redeals:
        yield Fact(Claim.KEEPS_UNCOVERED, card, onto)
    # The last card always shows, so with fewer to come the next pass may show the same ones.
    turn = sight.game.description.stock.turn
    if source == WASTE and sight.game.redeals and len(sight[STOCK]) >= turn > 1:
        yield Fact(Claim.KEEPS_NEXT_PASS, card)

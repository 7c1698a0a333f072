"""Reasons to move a card. Each function gives the facts of one sort, the most telling first."""

from collections.abc import Iterator
from itertools import dropwhile

from woodwave.coaching.reasons import needs
from woodwave.coaching.reasons.facts import Claim, Fact, Spot
from woodwave.coaching.reasons.trace import Step, consequences, spot_of, top
from woodwave.coaching.sight import Sight
from woodwave.rules.moves import Move
from woodwave.rules.objections import objection
from woodwave.rules.piles import STOCK, WASTE, Kind, Pile
from woodwave.rules.position import Position

# A large gain is named before a small one that comes sooner, if it is no further off than this.
_NEAR_TURNS = 4


def facts_for_card(sight: Sight, steps: list[Step]) -> Iterator[Fact]:
    """Everything that speaks for the first step, the most telling first."""
    at_once = [step for step in steps if step.turn == 1]
    later = [step for step in consequences(steps) if step.turn > 1]
    near = [step for step in later if step.turn <= _NEAR_TURNS]
    allowed = list(_allowed_next(at_once, steps))
    yield from _large_gains(sight, at_once, later)
    yield from _sent_up(at_once)
    yield from (fact for fact in allowed if fact.card and _is_locked_away(sight, fact.card))
    yield from _large_goals(sight, near)
    yield from _safe(sight, steps[0])
    yield from allowed
    yield from _prepared(steps)
    yield from _digging(steps)
    yield from _own_merits(sight, steps[0])
    yield from _goals(sight, near)
    yield from _small_gains(sight, steps[0])
    yield from _goals(sight, later[len(near) :])


def _is_locked_away(sight: Sight, spot: Spot) -> bool:
    """Whether the card is in a game's one reserve, where each card holds up all the rest."""
    return sight.game.reserves == (spot.pile,)


def _large_gains(sight: Sight, at_once: list[Step], later: list[Step]) -> Iterator[Fact]:
    now = at_once[-1].after
    wants_room = sight.unseen and _needs_room(at_once[0].before)
    emptied = [step for step in at_once if step.empties_column]
    for step in emptied:
        if step.after[column := step.move.source]:
            filler = top(step.after, column)
            yield Fact(Claim.REFILLS if filler else Claim.REFILLS_UNSEEN, filler, pile=column)
    if at_once[-1].shows not in (None, STOCK):
        yield Fact(Claim.TURNS_UP, pile=at_once[-1].shows)
    yield from (fact for fact in _sent_up(at_once) if fact.card and fact.card.pile.kind is Kind.RESERVE)
    for column in (step.move.source for step in emptied if not now[step.move.source]):
        card = next((step.card for step in later if step.move.target == column), None)
        if card and _can_move(now, card, column):
            yield Fact(Claim.FREES_COLUMN_FOR, card, pile=column)
        elif card or (wants_room and (_has_stock(now) or _takes_a_card(now, column))):
            yield Fact(Claim.FREES_COLUMN, pile=column)


def _sent_up(at_once: list[Step]) -> Iterator[Fact]:
    cards = [step.card for step in at_once[1:] if step.card and step.card != at_once[0].card]
    if cards:
        named = next((card for card in cards if card.pile.kind is Kind.RESERVE), cards[0])
        yield Fact(Claim.SENDS_UP_MANY if cards[1:] else Claim.SENDS_UP, named, number=len(cards))


def _allowed_next(at_once: list[Step], steps: list[Step]) -> Iterator[Fact]:
    """The plan's later moves that this one makes possible, and that could be made straight after it."""
    first, now = at_once[0], at_once[-1].after
    uncovered = None if first.empties_column else top(first.after, first.move.source)
    for step in steps[len(at_once) :]:
        card, onto, target = step.card, step.onto, step.move.target
        if not card:
            return
        if step.move.is_take_back or onto != top(now, target) or not _can_move(now, card, target):
            continue
        if card == uncovered and not step.was_free_in(first.before):
            if step.goes_up:
                yield Fact(Claim.UNCOVERS_TO_BUILD, card)
            elif onto:
                yield Fact(Claim.UNCOVERS_TO_MOVE, card, onto)
        elif onto and onto == uncovered and target == first.move.source:
            yield Fact(Claim.UNCOVERS_PLACE, card, onto)
        elif onto and onto == top(first.after, first.move.target) and card != first.card:
            if first.move.is_take_back:
                yield Fact(Claim.BRINGS_DOWN_PLACE, card, onto)
            elif step.goes_up:
                yield Fact(Claim.OPENS_FOUNDATION, card)
            elif onto.pile.kind is not Kind.TABLEAU:
                yield Fact(Claim.MAKES_PLACE, card)


def _prepared(steps: list[Step]) -> Iterator[Fact]:
    """The card that the plan turns up next and puts where this move made room, in a stock that is known."""
    first = steps[0]
    turned = dropwhile(lambda step: step.card, steps)
    if not (step := next((step for step in turned if step.card), None)) or step.move.source != WASTE:
        return
    target = step.move.target
    if target in (first.move.source, first.move.target) and step.before[target] == first.after[target]:
        yield Fact(Claim.PREPARES, step.card)


def _digging(steps: list[Step]) -> Iterator[Fact]:
    """The first covered card of this pile that the plan puts to use, before it covers the pile again."""
    first = steps[0]
    pile, left = first.move.source, len(first.before[first.move.source]) - first.move.count
    for step in steps[1:]:
        if not (card := step.card) or (step.move.target == pile and not step.joins):
            return
        wanted = card if step.goes_up or step.joins else None
        if step.move.target == pile:
            wanted = step.onto
        if wanted and wanted.pile == pile and wanted.depth < left:
            if wanted == step.onto or not step.was_free_in(first.before):
                yield Fact(Claim.UNCOVERS_FOR_LATER if wanted.depth == left - 1 else Claim.DIGS, wanted)
            return


def _large_goals(sight: Sight, later: list[Step]) -> Iterator[Fact]:
    for step in later:
        if step.card and _is_locked_away(sight, step.card):
            yield Fact(Claim.LINE_BUILDS if step.goes_up else Claim.LINE_PLAYS, step.card, number=step.turn)
        elif step.shows not in (None, STOCK):
            yield Fact(Claim.LINE_TURNS_UP, pile=step.shows, number=step.turn)
        elif _makes_room(sight, step) and _has_stock(step.before):
            yield Fact(Claim.LINE_EMPTIES, pile=step.move.source, number=step.turn)


def _goals(sight: Sight, later: list[Step]) -> Iterator[Fact]:
    yield from _large_goals(sight, later)
    for step in later:
        card = step.card
        if not card or card.pile.kind is Kind.FOUNDATION:
            continue
        if step.goes_up:
            yield Fact(Claim.LINE_BUILDS, card, number=step.turn)
        elif step.move.source == card.pile == WASTE:
            yield Fact(Claim.LINE_PLAYS, card, number=step.turn)
        elif _makes_room(sight, step):
            yield Fact(Claim.LINE_EMPTIES, pile=step.move.source, number=step.turn)
        elif step.joins:
            yield Fact(Claim.LINE_JOINS, card, step.onto, number=step.turn)


def _makes_room(sight: Sight, step: Step) -> bool:
    return step.empties_column and bool(sight[step.move.source]) and _needs_room(step.before)


def _safe(sight: Sight, step: Step) -> Iterator[Fact]:
    if step.goes_up and step.card and not needs.could_be_built_on(sight, step.card.card):
        yield Fact(Claim.SAFE, step.card)


def _own_merits(sight: Sight, step: Step) -> Iterator[Fact]:
    card, source, target = step.card, step.move.source, step.move.target
    if not card:
        return
    if source == WASTE and sight[STOCK]:
        yield _off_the_waste(sight, step, card)
    if source.kind is Kind.CELL and target.kind is not Kind.CELL:
        yield Fact(Claim.FREES_CELL, pile=source)
    if step.joins and source != WASTE and not (step.clears_suit or _is_locked_away(sight, card)):
        yield Fact(Claim.JOINS, card, step.onto, number=_run_through(step))


def _small_gains(sight: Sight, step: Step) -> Iterator[Fact]:
    card, source, target = step.card, step.move.source, step.move.target
    if not card:
        return
    if source.kind in (Kind.WASTE, Kind.RESERVE):
        left = len(step.after[source])
        yield Fact(Claim.SHRINKS if left else Claim.CLEARS, card, pile=source, number=left)
    if step.goes_up:
        if other := needs.spare(sight, card):
            yield Fact(Claim.SPARE, card, other, other.pile)
        yield Fact(Claim.BUILDS, number=len(step.after[target]))


def _off_the_waste(sight: Sight, step: Step, card: Spot) -> Fact:
    if not step.goes_up:
        if needs.others_are_in_reserve(sight, card):
            return Fact(Claim.OTHERS_IN_RESERVE, card)
        if needs.is_nearly_up(sight, card.card):
            return Fact(Claim.NEARLY_UP, card)
        targets = [move.target for move in sight.legal_moves() if move.source == WASTE]
        if all(target.kind is Kind.TABLEAU and not sight[target] for target in targets):
            return Fact(Claim.ONLY_A_GAP, card)
    return Fact(Claim.SAVES_FROM_WASTE, card)


def _run_through(step: Step) -> int:
    """The length of the run that a join makes, counting only cards that can be seen."""
    order, base = step.after.game.column_order, step.after.base
    cards = step.after[step.move.target]
    end = len(cards) - step.move.count + 1
    while end < len(cards) and order.allows(cards[end], cards[end - 1], base):
        end += 1
    return order.run_length(tuple(card for card in cards[:end] if spot_of(card)), base)


def _has_stock(position: Position) -> bool:
    return STOCK in position.game.index and bool(position[STOCK])


def _takes_a_card(position: Position, pile: Pile) -> bool:
    return any(move.target == pile for move in position.legal_moves())


def _needs_room(position: Position) -> bool:
    """Whether one more empty column is worth naming. Cards still to come from the stock can use two."""
    return sum(not position[column] for column in position.game.columns) <= _has_stock(position)


def _can_move(position: Position, spot: Spot, target: Pile) -> bool:
    """Whether the card is still where it began, and may go there."""
    above = position[spot.pile][spot.depth :]
    if not above or spot_of(above[0]) != spot:
        return False
    return not objection(position, Move(spot.pile, target, len(above)))

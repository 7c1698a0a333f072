"""A plan played out card by card, as far as a player could foresee it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from woodwave.coaching.reasons.facts import Spot
from woodwave.coaching.sight import Sight
from woodwave.rules.automatic import next_automatic_move
from woodwave.rules.cards import Card
from woodwave.rules.moves import Move
from woodwave.rules.objections import lift_objection
from woodwave.rules.piles import STOCK, Kind, Pile
from woodwave.rules.position import Position

# A goal further off than this is no help in understanding the first move. Turns of the stock do not count.
_MOST_CARD_MOVES = 12


class _Tagged(Card):
    """A card that knows where it began, since two decks have two of each. The rules take it for any card."""

    spot: Spot | None


class Step(NamedTuple):
    """One move, the player's or an automatic one."""

    turn: int
    """How many moves the player has made, counting this one or the one that it follows."""
    move: Move
    before: Position
    after: Position
    shows: Pile | None
    """Where a hidden card comes to light. That ends the trace."""

    @property
    def card(self) -> Spot | None:
        """The lowest card that moves."""
        return None if self.move.uses_stock else spot_of(self.before[self.move.source][-self.move.count])

    @property
    def onto(self) -> Spot | None:
        """The card that it lands on."""
        return None if self.move.uses_stock else top(self.before, self.move.target)

    @property
    def goes_up(self) -> bool:
        """Whether it lands on a foundation."""
        return self.move.target.kind is Kind.FOUNDATION

    @property
    def clears_suit(self) -> bool:
        """Whether a whole suit leaves the columns as part of it."""
        game = self.before.game
        return game.takes_suits and any(self.after[pile] != self.before[pile] for pile in game.foundations)

    @property
    def empties_column(self) -> bool:
        """Whether a column's last card leaves, for anywhere but another gap."""
        whole = self.move.source.kind is Kind.TABLEAU and self.move.count == len(
            self.before[self.move.source]
        )
        return whole and (self.move.target.kind is not Kind.TABLEAU or self.onto is not None)

    @property
    def joins(self) -> bool:
        """Whether the card lands on another in the columns' order, and lay on none such before."""
        if self.goes_up or not self.onto or self.move.is_take_back:
            return False
        game, cards = self.before.game, self.before[self.move.source][-self.move.count - 1 :]
        if (
            self.move.source.kind is not Kind.TABLEAU
            or len(cards) == self.move.count
            or not spot_of(cards[0])
        ):
            return True
        return not game.column_order.allows(cards[1], cards[0], self.before.base)

    def was_free_in(self, start: Position) -> bool:
        """Whether its card could be picked up for this move where the trace begins. A run cannot go up."""
        if not (card := self.card):
            return False
        count = len(start[card.pile]) - card.depth
        return count == 1 or not (self.goes_up or lift_objection(start, card.pile, count))


def spot_of(card: Card) -> Spot | None:
    """Where a card of a trace began. None for a hidden one, of which nothing may be said."""
    return card.spot if isinstance(card, _Tagged) else None


def top(position: Position, pile: Pile) -> Spot | None:
    """The top card of a pile in a trace, if it has one that the player could name."""
    return spot_of(position[pile][-1]) if position[pile] else None


def trace(sight: Sight, plan: Sequence[Move]) -> list[Step]:
    """The plan's moves and the building after each, up to the first that shows a hidden card."""
    steps = []
    ends = [number for number, move in enumerate(plan, start=1) if not move.uses_stock][
        _MOST_CARD_MOVES - 1 :
    ]
    for step in _steps(sight, plan[: min(ends, default=None)]):
        steps.append(step)
        if step.shows:
            break
    return steps


def consequences(steps: list[Step]) -> Iterator[Step]:
    """The later steps that build on the first: each uses a pile that it, or another of them, has changed."""
    start, first = steps[0].before, steps[0].move
    changed = {first.source, first.target}
    for step in steps[1:]:
        if not step.card:
            return
        if step.move.target in changed or (step.move.source in changed and not step.was_free_in(start)):
            changed |= {step.move.source, step.move.target}
            yield step


def _steps(sight: Sight, plan: Sequence[Move]) -> Iterator[Step]:
    position, game = _tagged(sight), sight.game
    # A hidden card shows once it is on top of its pile, or has left the stock.
    least = {
        pile: hidden + (pile != STOCK)
        for pile, seen in zip(game.piles, sight.piles, strict=True)
        if (hidden := seen.count(None))
    }
    for turn, planned in enumerate(plan, start=1):
        move: Move | None = planned
        while move:
            after = position.play(move)
            shows = next((pile for pile, size in least.items() if len(after[pile]) < size), None)
            yield Step(turn, move, position, after, shows)
            position = after
            move = None if move.is_take_back else next_automatic_move(position, sight.mode)


def _tagged(sight: Sight) -> Position:
    piles = []
    for pile, seen, cards in zip(sight.game.piles, sight.piles, sight.stand_in.piles, strict=True):
        tagged = tuple([_Tagged(*card) for card in cards])
        for depth, (card, shown) in enumerate(zip(tagged, seen, strict=True)):
            card.spot = shown and Spot(shown, pile, depth)
        piles.append(tagged)
    return replace(sight.stand_in, piles=tuple(piles))

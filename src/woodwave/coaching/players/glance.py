"""What a player takes in at a glance: the top cards, the gaps, and what fits where."""

from collections.abc import Callable, Iterable, Iterator
from typing import cast

from woodwave.coaching.sight import Sight
from woodwave.rules.cards import Card, Cards, height, of_rank
from woodwave.rules.moves import Move, shared_move
from woodwave.rules.piles import Pile


class Glance:
    """A sight, indexed for a player's preferences."""

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.game = game = sight.game
        self.base = sight.base
        self.piles = dict(zip(game.piles, sight.piles, strict=True))
        self.tops = {pile: top for pile, cards in self.piles.items() if cards and (top := cards[-1])}
        self.gaps = self.empty(game.columns)
        self.takers = self.takers_among(game.columns)
        """For each card that can be built on a column, the first such column."""
        self.openings: dict[Card, Pile] = {}
        """For each card that fits a foundation, the first such foundation."""
        for pile in reversed(game.foundations):
            top = self.tops.get(pile)
            for card in game.foundation_order.followers(top, self.base) if top else of_rank(self.base):
                self.openings[card] = pile

    def empty(self, piles: Iterable[Pile]) -> list[Pile]:
        """Those of the piles that hold no card."""
        return [pile for pile in piles if not self.piles[pile]]

    def takers_among(self, piles: tuple[Pile, ...]) -> dict[Card, Pile]:
        """For each card that follows the top card of one of these piles, the first such pile."""
        tops = self.tops
        return {card: pile for pile in reversed(piles) if pile in tops for card in self.followers(tops[pile])}

    def followers(self, card: Card) -> Cards:
        """The cards that can be built on this one in a column."""
        return self.game.column_order.followers(card, self.base)

    def height(self, card: Card) -> int:
        """The card's rank, counted from the base rank."""
        return height(card, self.base)

    def face_up(self, pile: Pile) -> Cards:
        """The cards of a pile that can be seen, from bottom to top."""
        cards = self.piles[pile]
        return cast("Cards", cards[cards.count(None) :])

    def run(self, pile: Pile) -> Cards:
        """The cards at the top of a pile that are in building order, from the highest."""
        cards = self.face_up(pile)
        return cards[len(cards) - self.game.column_order.run_length(cards, self.base) :]

    def top_moves(self, sources: Iterable[Pile], targets: dict[Card, Pile]) -> Iterator[Move]:
        """The moves of these piles' top cards to where they are wanted."""
        for source in sources:
            if (top := self.tops.get(source)) and top in targets:
                yield shared_move(source, targets[top])


Preference = Callable[[Glance], Move | None]
"""One thing that a player likes to do: the move that does it, or None if there is none."""

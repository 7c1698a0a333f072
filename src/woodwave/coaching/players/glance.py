"""What a player takes in at a glance: the top cards, the gaps, and what fits where."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import cast

from woodwave.coaching.sight import SeenCards, Sight
from woodwave.rules.cards import SUIT_LENGTH, Card, Cards, height, of_rank
from woodwave.rules.moves import Move, shared_move
from woodwave.rules.orders import DOWN_IN_SUIT
from woodwave.rules.piles import WASTE, Pile


class Glance:
    """A sight, indexed for a player's preferences."""

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.game = game = sight.game
        self.rules = rules = game.description
        self.base = sight.base
        self.piles = dict(zip(game.piles, sight.piles, strict=True))
        self.tops = {pile: top for pile, cards in self.piles.items() if cards and (top := cards[-1])}
        self.gaps = self.empty(game.columns)
        self.free_cells = self.empty(game.cells)
        reserves = game.reserves if rules.reserves.to == "anywhere" else ()
        # What is built on a reserve that refills the columns may come straight back.
        builds = rules.reserves.build and "reserve" not in rules.columns.refill
        self.build_piles = (*reserves, *game.columns) if builds else game.columns
        self.plain_reserves = () if builds else reserves
        """The reserves that only give their top cards to the columns."""
        self.takers = {
            card: pile
            for pile in reversed(self.build_piles)
            if pile in self.tops
            for card in self.followers(self.tops[pile])
        }
        """For each card that can be built on a pile, the first such pile."""
        self.openings: dict[Card, Pile] = {}
        """For each card that fits a foundation, the first such foundation."""
        for pile in reversed(game.foundations if rules.foundations.takes == "card" else ()):
            top = self.tops.get(pile)
            for card in game.foundation_order.followers(top, self.base) if top else of_rank(self.base):
                self.openings[card] = pile

    def empty(self, piles: Iterable[Pile]) -> list[Pile]:
        """Those of the piles that hold no card."""
        return [pile for pile in piles if not self.piles[pile]]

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

    def beneath(self, move: Move) -> SeenCards:
        """The card that the move uncovers, if any."""
        return self.piles[move.source][-move.count - 1 : -move.count]

    def gap_takes(self, card: Card, source: Pile) -> bool:
        """Whether there is an empty column that takes this card from that pile."""
        gap = self.rules.columns.gap
        if gap == "king":
            return bool(self.gaps) and self.height(card) == SUIT_LENGTH - 1
        return bool(self.gaps) and (gap == "any" or (gap == "waste" and source == WASTE))

    def can_lift(self, source: Pile, count: int, *, to_a_gap: bool = False) -> bool:
        """Whether so many face-up cards of a build pile move together."""
        columns = self.rules.columns
        if count == 1 or columns.lift == "any":
            return True
        cards = self.face_up(source)[-count:]
        if columns.lift == "card" or self.game.column_order.run_length(cards, self.base) < count:
            return False
        if columns.lift == "supermove":
            doublings = len(self.gaps) - to_a_gap if columns.gap == "any" else 0
            return count <= (len(self.free_cells) + 1) << doublings
        return columns.lift == "run" or len({card.suit for card in cards}) == 1

    @cached_property
    def loose_cards(self) -> list[tuple[Card, Pile, int]]:
        """The cards in reach that lie on none that they follow, with their piles and how many would move."""
        found = []
        for pile in self.build_piles:
            cards = self.face_up(pile)
            for count in range(1, len(cards) + 1):
                if count == len(cards) or cards[-count] not in self.followers(cards[-count - 1]):
                    found.append((cards[-count], pile, count))
                    if self.rules.columns.lift != "any":
                        break
        return found

    @cached_property
    def suit_runs(self) -> dict[Pile, int]:
        """For each build pile, how many cards at its top descend in one suit."""
        return {pile: DOWN_IN_SUIT.run_length(self.face_up(pile), self.base) for pile in self.build_piles}

    def top_moves(self, sources: Iterable[Pile], targets: dict[Card, Pile]) -> Iterator[Move]:
        """The moves of these piles' top cards to where they are wanted."""
        for source in sources:
            if (top := self.tops.get(source)) and top in targets:
                yield shared_move(source, targets[top])


Preference = Callable[[Glance], Move | None]
"""One thing that a player likes to do: the move that does it, or None if there is none."""

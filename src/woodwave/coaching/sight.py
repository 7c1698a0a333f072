"""What a player sees of a position. It is all that the coach, or anyone's own player, is given."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from woodwave.rules.cards import Card, Cards, rank_letter
from woodwave.rules.errors import WoodwaveError, quoted
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode, parse_mode
from woodwave.rules.moves import Move
from woodwave.rules.piles import STOCK, Pile
from woodwave.rules.position import Position

SeenCards = tuple[Card | None, ...]


@dataclass(frozen=True)
class Sight:
    """A position with None for each hidden card. Positions that look the same give equal sights."""

    game: Game
    base: int
    mode: Mode
    piles: tuple[SeenCards, ...]
    unseen: Cards
    """The hidden cards, sorted: a player can count what is missing, but not tell where it lies."""

    @classmethod
    def of(cls, position: Position, mode: Mode | str, *, stock_seen: bool = False) -> "Sight":
        """``stock_seen`` counts only in a game whose stock comes round again."""
        game = position.game
        remembered = stock_seen and game.redeals
        piles: list[SeenCards] = []
        unseen: list[Card] = []
        for pile, cards in zip(game.piles, position.piles, strict=True):
            seen = cards if remembered and pile == STOCK else position.visible(pile)
            if seen is not cards:
                unseen += [card for card, shown in zip(cards, seen, strict=True) if shown is None]
            piles.append(seen)
        return cls(game, position.base, parse_mode(mode), tuple(piles), tuple(sorted(unseen)))

    def __getitem__(self, pile: Pile | str) -> SeenCards:
        """A pile from bottom to top: ``sight["t1"]``."""
        try:
            return self.piles[self.game.index[pile]]
        except KeyError:
            raise WoodwaveError(f"{self.game.title} has no pile {quoted(pile)}.") from None

    @property
    def is_known(self) -> bool:
        """Whether a player can tell where every card lies. The last hidden one is known by counting."""
        return len(self.unseen) <= 1

    def legal_moves(self) -> list[Move]:
        """Every move that the rules allow. No hidden card has a say in that."""
        return self.stand_in.legal_moves()

    def sample(self, generator: random.Random) -> Position:
        """One of the positions that look like this, each as likely as any other."""
        return self._filled(generator.sample(self.unseen, len(self.unseen)))

    @cached_property
    def stand_in(self) -> Position:
        """A position that looks like this, to try moves on. What a move uncovers there means nothing."""
        return self._filled(self.unseen)

    def _filled(self, hidden: Sequence[Card]) -> Position:
        supply = iter(hidden)
        piles = tuple([tuple([card or next(supply) for card in seen]) for seen in self.piles])
        columns = self.game.columns if self.game.has_face_down else ()
        return Position(self.game, self.base, piles, tuple([self[column].count(None) for column in columns]))

    def __str__(self) -> str:
        lines = [f"game: {self.game.slug}"]
        if self.game.deals_base:
            lines.append(f"base: {rank_letter(self.base)}")
        for pile, seen in zip(self.game.piles, self.piles, strict=True):
            lines.append(" ".join([f"{pile}:", *(str(card or "??") for card in seen)]))
        return "\n".join(lines)


def has_seen_stock(position: Position, seen_before: bool) -> bool:
    """Whether the stock has been gone through, given whether it had been one move earlier."""
    return position.game.redeals and (seen_before or not position[STOCK])

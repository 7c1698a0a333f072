"""Where every card lies. ``Position`` adds the moves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Self, TypeVar

from woodwave.rules.cards import ACE, KING, Card, Cards, rank_letter
from woodwave.rules.errors import WoodwaveError, quoted
from woodwave.rules.game import Game
from woodwave.rules.orders import is_whole_suit
from woodwave.rules.piles import STOCK, Kind, Pile

# Reading a member off an enum is slow, and this is read for every move.
_COLUMN = Kind.TABLEAU


@dataclass(frozen=True, slots=True, repr=False)
class Layout:
    """Immutable and hashable. ``str(layout)`` is its layout text."""

    game: Game
    base: int
    """The rank that starts a foundation."""
    piles: tuple[Cards, ...]
    """The cards of each of ``game.piles``, from bottom to top."""
    hidden: tuple[int, ...] = ()
    """How many cards lie face down in each column. Empty in a game that deals none so."""

    def __post_init__(self) -> None:
        """Checks the shape. It is ``parse`` that checks the cards."""
        try:
            fits = len(self.piles) == len(self.game.piles) and ACE <= self.base <= KING
            fits &= len(self.hidden) == len(self.game.columns) * self.game.has_face_down
        except (AttributeError, TypeError):
            fits = False
        if not fits:
            raise WoodwaveError("These parts make no position. Get one from woodwave.deal or woodwave.parse.")

    @classmethod
    def of(
        cls, game: Game, piles: Mapping[Pile, Sequence[Card]], base: int = ACE, hidden: Sequence[int] = ()
    ) -> Self:
        """With these piles, and the others empty. No rule is checked."""
        counts = tuple(hidden or [0] * len(game.columns)) if game.has_face_down else ()
        return cls(game, base, tuple(tuple(piles.get(pile, ())) for pile in game.piles), counts)

    def __getitem__(self, pile: Pile | str) -> Cards:
        """A pile's cards from bottom to top: ``position["t1"]``."""
        try:
            return self.piles[self.game.index[pile]]
        except KeyError:
            raise WoodwaveError(f"{self.game.title} has no pile {quoted(pile)}.") from None

    def hidden_in(self, pile: Pile) -> int:
        """How many cards lie face down at the bottom of a column. 0 for any other pile."""
        return self.hidden[pile.number - 1] if self.hidden and pile.kind is _COLUMN else 0

    @property
    def face_down(self) -> frozenset[Card]:
        """The cards that lie face down in columns. With two decks, an equal card may lie face up."""
        return frozenset(card for pile in self.game.columns for card in self[pile][: self.hidden_in(pile)])

    def visible(self, pile: Pile) -> tuple[Card | None, ...]:
        """The pile as the player sees it, with None for each hidden card."""
        cards = self[pile]
        if pile == STOCK:
            count = len(cards)
        elif pile.kind is Kind.RESERVE and self.game.description.reserves.face_down:
            count = max(len(cards) - 1, 0)
        else:
            count = self.hidden_in(pile)
        return (None,) * count + cards[count:] if count else cards

    @property
    def won(self) -> bool:
        """Whether the game is won."""
        game, piles = self.game, self.piles
        if game.has_foundations:
            return not any(piles[len(game.foundations) :])
        columns = game.places[_COLUMN]
        if any(piles[: columns.start]) or any(piles[columns.stop :]):
            return False
        return game.description.goal == "columns" or (
            not any(self.hidden) and all(map(is_whole_suit, filter(None, piles)))
        )

    def with_piles(self, changed: Mapping[Pile, Cards]) -> Self:
        """A copy with other cards on some piles. No rule is checked."""
        piles = list(self.piles)
        for pile, cards in changed.items():
            piles[self.game.index[pile]] = cards
        return self.rearranged(tuple(piles), self.hidden)

    def rearranged(self, piles: tuple[Cards, ...], hidden: tuple[int, ...]) -> Self:
        """A copy with these piles. Every move makes one, so it spares the constructor's check."""
        copy = object.__new__(type(self))
        _put_game(copy, self.game)
        _put_base(copy, self.base)
        _put_piles(copy, piles)
        _put_hidden(copy, hidden)
        return copy

    def __str__(self) -> str:
        lines = [f"game: {self.game.slug}"]
        if self.game.deals_base:
            lines.append(f"base: {rank_letter(self.base)}")
        for pile, cards in zip(self.game.piles, self.piles, strict=True):
            down = self.hidden_in(pile)
            lines.append(
                " ".join([f"{pile}:", *(f"<{card}>" for card in cards[:down]), *map(str, cards[down:])])
            )
        return "\n".join(lines)


# The quickest way to fill the slots of a frozen class.
_put_game, _put_base, _put_piles, _put_hidden = (vars(Layout)[field.name].__set__ for field in fields(Layout))

AnyLayout = TypeVar("AnyLayout", bound=Layout)

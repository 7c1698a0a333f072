"""Where every card lies."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from woodwave.rules import automatic, drawing
from woodwave.rules.cards import ACE, KING, Card, Cards, rank_letter
from woodwave.rules.errors import IllegalMoveError, WoodwaveError, quoted
from woodwave.rules.formats.standard_notation import read_move, write_move
from woodwave.rules.moves import Move
from woodwave.rules.piles import Pile

if TYPE_CHECKING:
    from woodwave.rules.game import Game


@dataclass(frozen=True, slots=True)
class Position:
    """An immutable, hashable position. ``str(position)`` is its layout text."""

    game: "Game"
    base: int
    """The rank that starts a foundation."""
    piles: tuple[Cards, ...]
    """The cards of each of ``game.piles``, from bottom to top."""
    face_down: frozenset[Card] = frozenset()
    """Cards that lie face down in columns, in a game of one deck."""

    def __post_init__(self) -> None:
        """Checks the shape. It is ``parse`` that checks the cards."""
        try:
            fits = len(self.piles) == len(self.game.piles) and ACE <= self.base <= KING
        except (AttributeError, TypeError):
            fits = False
        if not fits:
            raise WoodwaveError("These parts make no position. Get one from woodwave.deal or woodwave.parse.")

    def __getitem__(self, pile: Pile | str) -> Cards:
        """A pile's cards from bottom to top: ``position["t1"]``."""
        try:
            return self.piles[self.game.index[pile]]
        except KeyError:
            raise WoodwaveError(f"{self.game.title} has no pile {quoted(pile)}.") from None

    @property
    def won(self) -> bool:
        """Whether the game is won."""
        return self.game.is_won(self)

    def legal_moves(self) -> list[Move]:
        """Every move that the rules allow, pointless ones included."""
        return list(self.game.legal_moves(self))

    def play(self, move: Move | str) -> "Position":
        """The position after this one move, with no automatic building."""
        move = read_move(self, move)
        if objection := self.game.objection(self, move):
            raise IllegalMoveError(objection)
        return self.game.apply(self, move)

    def play_and_build(self, move: Move | str, mode: str | None = None) -> "Position":
        """The position after this move and the building that follows it, as on the table."""
        return automatic.play_turn(self, read_move(self, move), self.game.mode(mode))[0]

    def build(self, mode: str | None = None) -> "Position":
        """The position after the automatic moves that are due, such as those that follow the deal."""
        return automatic.build(self, self.game.mode(mode))[0]

    def automatic_moves(self, mode: str | None = None) -> list[Move]:
        """The moves that building would now make, in order. The mode defaults to the game's own."""
        return automatic.build(self, self.game.mode(mode))[1]

    def standard_notation(self, move: Move | str) -> str:
        """A legal move as FreeCell players write it, such as ``3a``."""
        return write_move(self, move)

    def with_piles(self, changed: Mapping[Pile, Cards]) -> "Position":
        """A copy with other cards on some piles. No rule is checked."""
        piles = list(self.piles)
        for pile, cards in changed.items():
            piles[self.game.index[pile]] = cards
        return self.rearranged(tuple(piles))

    def rearranged(self, piles: tuple[Cards, ...]) -> "Position":
        """A copy with these piles. Every move makes one, so it spares the constructor's check."""
        copy, put = object.__new__(Position), object.__setattr__
        put(copy, "game", self.game)
        put(copy, "base", self.base)
        put(copy, "piles", piles)
        put(copy, "face_down", self.face_down)
        return copy

    def __str__(self) -> str:
        lines = [f"game: {self.game.slug}"]
        if self.game.deals_base:
            lines.append(f"base: {rank_letter(self.base)}")
        lines += [" ".join([f"{pile}:", *map(self._written, self[pile])]) for pile in self.game.piles]
        return "\n".join(lines)

    def _written(self, card: Card) -> str:
        return f"<{card}>" if card in self.face_down else str(card)

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""
        return drawing.draw(self)

    def __repr__(self) -> str:
        return f"woodwave.parse({str(self)!r})"

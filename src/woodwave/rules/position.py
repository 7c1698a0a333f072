"""A position as the library gives it: where the cards lie, and what can be done with them."""

from woodwave.rules import automatic, drawing, moving, objections
from woodwave.rules.layout import Layout
from woodwave.rules.moves import Move
from woodwave.rules.standard_notation import read_move, write_move


class Position(Layout):
    """An immutable, hashable position. ``str(position)`` is its layout text."""

    __slots__ = ()

    def legal_moves(self) -> list[Move]:
        """Every move that the rules allow, pointless ones included."""
        return list(objections.legal_moves(self))

    def play(self, move: Move | str) -> "Position":
        """The position after this one move, with no automatic building."""
        return moving.play(self, read_move(self, move))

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

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""
        return drawing.draw(self)

    def __repr__(self) -> str:
        return f"woodwave.parse({str(self)!r})"

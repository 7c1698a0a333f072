"""A line of play. It can grow only by moves that the rules accept, so a solver's own rules are never trusted."""

from collections.abc import Iterator
from typing import NamedTuple

from woodwave.rules.automatic import Mode, play_turn
from woodwave.rules.moves import Move
from woodwave.rules.position import Position


class Turn(NamedTuple):
    """A player's move, the building that follows it, and the position after both."""

    move: Move
    automatic: list[Move]
    position: Position


class Line:
    """Turns from a starting position, in one building mode."""

    def __init__(self, start: Position, mode: Mode) -> None:
        self.start = start
        self.mode = mode
        self.turns: list[Turn] = []

    @property
    def position(self) -> Position:
        """Where the line has got to."""
        return self.before(len(self.turns))

    def before(self, turn: int) -> Position:
        """The position in which that turn is played."""
        return self.turns[turn - 1].position if turn else self.start

    def play(self, move: Move) -> None:
        """Adds a player's move, with the building that follows it."""
        position, automatic = play_turn(self.position, move, self.mode)
        self.turns.append(Turn(move, automatic, position))

    def moves(self) -> Iterator[Move]:
        """Every move, automatic ones included."""
        for turn in self.turns:
            yield turn.move
            yield from turn.automatic

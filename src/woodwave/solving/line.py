"""A line of play. It grows only by moves that the rules accept, so no solver's own rules are trusted."""

from collections.abc import Iterator
from typing import NamedTuple

from woodwave.rules.automatic import play_turn
from woodwave.rules.modes import Mode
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
        self.position = start
        """Where the line has got to."""
        self._builds = mode is not Mode.OFF and start.game.has_foundations

    def before(self, turn: int) -> Position:
        """The position in which that turn is played."""
        return self.turns[turn - 1].position if turn else self.start

    def play(self, move: Move) -> None:
        """Adds a player's move, with the building that follows it."""
        position, automatic = (
            play_turn(self.position, move, self.mode) if self._builds else (self.position.play(move), [])
        )
        self.turns.append(Turn(move, automatic, position))
        self.position = position

    def moves(self) -> Iterator[Move]:
        """Every move, automatic ones included."""
        for turn in self.turns:
            yield turn.move
            yield from turn.automatic

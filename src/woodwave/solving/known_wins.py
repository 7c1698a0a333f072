"""Winning lines that have been found, kept so that each hint carries on where the last one led."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from woodwave.rules.automatic import play_turn
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move, parse_move
from woodwave.rules.position import Position
from woodwave.solving.line import Line

_MOST_POSITIONS = 1_000


@dataclass(frozen=True, slots=True)
class KnownWins:
    """The next move from each position on those lines, by the position's digest.

    A fresh search from each position could send a player round in circles. Following these cannot: a newer
    line overrides the older ones wherever they meet, and leads to the win without leaving itself.
    """

    moves: Mapping[str, str] = field(default_factory=dict)

    def next_move(self, position: Position, mode: Mode) -> Move | None:
        """The move that keeps the win, if the position is on a known line."""
        notation = self.moves.get(_digest(position, mode))
        return parse_move(notation) if notation else None

    def follow(self, position: Position, mode: Mode) -> Iterator[tuple[Position, Move]]:
        """Each of the player's moves to the win, with the position in which it is made."""
        while move := self.next_move(position, mode):
            yield position, move
            position, _ = play_turn(position, move, mode)

    def adding(self, line: Line) -> "KnownWins":
        """With one more tidy, winning line. The older ones are forgotten together when there are too many."""
        added = {
            _digest(line.before(number), line.mode): str(turn.move) for number, turn in enumerate(line.turns)
        }
        return KnownWins(
            {**self.moves, **added} if len(self.moves) + len(added) <= _MOST_POSITIONS else added
        )


def _digest(position: Position, mode: Mode) -> str:
    return hashlib.blake2b(f"{mode}\n{position}".encode(), digest_size=10).hexdigest()

"""The winning lines that a player's hints follow, as they are kept between questions."""

import json
from dataclasses import dataclass

_KEYS, _MOVES = range(-(2**63), 2**63), range(2**31)


@dataclass(frozen=True, slots=True)
class KnownWins:
    """Each position's key and its next move, which only the analyst can read. It checks what it follows."""

    moves: tuple[tuple[int, int], ...] = ()

    def to_text(self) -> str:
        """For storing."""
        return json.dumps(self.moves, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "KnownWins":
        """Text in any other form holds no wins: losing them costs only a search."""
        try:
            moves = tuple((int(key), int(move)) for key, move in json.loads(text))
        except (TypeError, ValueError, OverflowError):
            return cls()
        return cls(moves if all(key in _KEYS and move in _MOVES for key, move in moves) else ())

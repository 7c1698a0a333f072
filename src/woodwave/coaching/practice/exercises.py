"""One position to practise."""

import hashlib
from dataclasses import dataclass

from woodwave.coaching.practice.codes import from_code
from woodwave.coaching.sight import Sight


@dataclass(frozen=True, order=True)
class Exercise:
    """It holds all that it needs, and so outlives any change to the game that it came from."""

    code: str
    start: str
    """The deal number or layout that it came from. Only the rule on help reads it."""
    played: str = ""
    """The move that was made there. A prepared position has none."""

    @property
    def id(self) -> str:
        """The same for positions that look the same."""
        return hashlib.sha256(self.code.encode()).hexdigest()[:16]

    @property
    def slug(self) -> str:
        """Of its game."""
        return self.code.partition(".")[0]

    @property
    def cards(self) -> int | str:
        """``start`` as a game begins from it."""
        return int(self.start) if self.start.isdecimal() else self.start

    @property
    def sight(self) -> Sight:
        """What the player is shown."""
        return from_code(self.code)

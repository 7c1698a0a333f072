"""What the solver answers."""

from dataclasses import dataclass, field
from enum import StrEnum

from woodwave.rules.moves import Move


class Verdict(StrEnum):
    """``winnable`` comes with a replayed line, ``lost`` is a proof, and all else is ``unknown``."""

    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"

    def __repr__(self) -> str:
        return repr(self.value)


@dataclass(frozen=True, slots=True)
class Result:
    """The outcome of one search."""

    verdict: Verdict
    moves: list[Move] = field(default_factory=list)
    """If winnable, every move to the win, automatic ones included."""
    nodes: int = 0
    """How many positions the search looked at."""
    seconds: float = 0.0
    """How long it took, without loading or compiling the solver."""

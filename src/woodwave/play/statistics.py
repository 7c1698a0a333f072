"""A player's results, summed up."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

RECENT_RESULTS = 30


class Finished(NamedTuple):
    """A game that has a result."""

    game: str
    mode: str
    won: bool
    helped: bool
    impossible: bool
    """Whether the deal was proved lost before the first move."""
    moves: int
    clock_ms: int


@dataclass(slots=True)
class Wins:
    """The wins of one kind, and the best of them."""

    count: int = 0
    best_ms: int | None = None
    fewest_moves: int | None = None

    def add(self, result: Finished) -> None:
        """Counts one more."""
        self.count += 1
        if self.best_ms is None or result.clock_ms < self.best_ms:
            self.best_ms = result.clock_ms
        if self.fewest_moves is None or result.moves < self.fewest_moves:
            self.fewest_moves = result.moves


@dataclass(slots=True)
class Tally:
    """The results of one game, or of one mode of it. An impossible deal counts only as that."""

    played: int = 0
    impossible: int = 0
    unaided: Wins = field(default_factory=Wins)
    helped: Wins = field(default_factory=Wins)
    streak: int = 0
    best_streak: int = 0
    recent: deque[Finished] = field(default_factory=lambda: deque(maxlen=RECENT_RESULTS))
    """The latest results, oldest first."""

    @property
    def won(self) -> int:
        """Wins of both kinds."""
        return self.unaided.count + self.helped.count

    def add(self, result: Finished) -> None:
        """Counts the next result, in the order in which they came."""
        self.recent.append(result)
        if result.impossible and not result.won:
            self.impossible += 1
            return
        self.played += 1
        self.streak = self.streak + 1 if result.won else 0
        if result.won:
            self.best_streak = max(self.best_streak, self.streak)
            (self.helped if result.helped else self.unaided).add(result)

"""A player's results, summed up."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter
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
    stuck: bool


FinishedRow = tuple[str, str, bool, bool, bool, int, int, bool]
"""The fields of ``Finished`` as a plain tuple. Naming thousands would take longer than the sums."""


@dataclass(frozen=True, slots=True)
class Wins:
    """The wins of one kind, and the best of them."""

    count: int
    best_ms: int | None
    fewest_moves: int | None

    @classmethod
    def of(cls, results: Sequence[FinishedRow], *, with_help: bool) -> "Wins":
        """Those among the results."""
        wins = [(moves, ms) for _, _, won, helped, _, moves, ms, _ in results if won and helped == with_help]
        return cls(len(wins), min(map(itemgetter(1), wins), default=None), min(wins)[0] if wins else None)


@dataclass(frozen=True, slots=True)
class Tally:
    """The results of one game, or of one mode of it. An impossible deal counts only as that."""

    played: int
    impossible: int
    unaided: Wins
    helped: Wins
    streak: int
    best_streak: int
    recent: list[Finished]
    """The latest results, oldest first."""

    @classmethod
    def of(cls, results: Sequence[FinishedRow]) -> "Tally":
        """Sums up results that are in the order in which they came."""
        counted = bytes([won for _, _, won, _, impossible, _, _, _ in results if won or not impossible])
        streaks = counted.split(bytes([False]))
        return cls(
            played=len(counted),
            impossible=len(results) - len(counted),
            unaided=Wins.of(results, with_help=False),
            helped=Wins.of(results, with_help=True),
            streak=len(streaks[-1]),
            best_streak=max(map(len, streaks)),
            recent=[Finished(*result) for result in results[-RECENT_RESULTS:]],
        )

    @property
    def won(self) -> int:
        """Wins of both kinds."""
        return self.unaided.count + self.helped.count

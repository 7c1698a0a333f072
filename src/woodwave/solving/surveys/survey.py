"""Decides many numbered deals."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import NamedTuple

from woodwave.rules.game import Game
from woodwave.rules.games import deal
from woodwave.rules.modes import Mode
from woodwave.solving.budget import Budget
from woodwave.solving.searches import search_for
from woodwave.solving.solver import SolverFaultError, solve
from woodwave.solving.surveys.workers import in_batches
from woodwave.solving.verdicts import Verdict


class Row(NamedTuple):
    """What was found for one deal."""

    deal: int
    verdict: Verdict
    nodes: int


@dataclass(frozen=True, slots=True)
class Survey:
    """A question to put to many deals. It is all that a worker needs, and can be pickled."""

    game: Game
    mode: Mode
    seconds: float
    """The limit for each deal."""
    replay_all: bool = False
    """A sweep's wins come without a line. This replays every one, and not only the first of each batch."""

    def load(self) -> None:
        """Compiles the game's search and sweep, or loads them from the disk cache."""
        search_for(self.game).sweep(self.game, [], self.mode, Budget())

    def run(self, numbers: Iterable[int], executor: Executor, jobs: int) -> Iterator[list[Row]]:
        """The deals' rows, batch by batch, in the order given."""
        return in_batches(self.decide, numbers, executor, jobs)

    def decide(self, numbers: list[int]) -> list[Row]:
        """One batch: first the game's sweep, and then a search of its own for each deal that is left."""
        rows = self._sweep(numbers)
        wins = [row.deal for row in rows if row.verdict is Verdict.WINNABLE]
        to_replay = set(wins if self.replay_all else wins[:1])
        return [
            self._solve(row) if row.verdict is Verdict.UNKNOWN or row.deal in to_replay else row
            for row in rows
        ]

    def _sweep(self, numbers: list[int]) -> list[Row]:
        self.load()
        search, budget = search_for(self.game), Budget(self.seconds)
        found = budget.watch(lambda: search.sweep(self.game, numbers, self.mode, budget))
        found = found or [(Verdict.UNKNOWN, 0)] * len(numbers)
        return [Row(number, *outcome) for number, outcome in zip(numbers, found, strict=True)]

    def _solve(self, swept: Row) -> Row:
        result = solve(deal(self.game, swept.deal), self.seconds, self.mode)
        if (swept.verdict, result.verdict) == (Verdict.WINNABLE, Verdict.LOST):
            raise SolverFaultError(
                f"The sweep wins {self.game} {swept.deal} under {self.mode}, but the search finds it lost."
            )
        return Row(swept.deal, result.verdict, result.nodes)

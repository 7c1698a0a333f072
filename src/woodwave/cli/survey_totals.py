"""The totals of the solver or of one player, kept as the rows come."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from woodwave.cli.terminal.escaping import as_text
from woodwave.coaching.surveys.play_out import Ending
from woodwave.coaching.surveys.survey import PlayedRow, PlayerSurvey
from woodwave.rules.description_files import to_toml
from woodwave.rules.games import GAMES
from woodwave.solving.surveys.confidence_interval import share_interval, winnable_interval
from woodwave.solving.surveys.survey import Row, Survey
from woodwave.solving.verdicts import Verdict

_FAILURES_IN_WORDS = 20
_FAILURES_IN_JSON = 1000

Fields = Sequence[object]
"""A row, or its text from a file: the deal, what came of it, a count, and perhaps more."""


class Totals:
    """What the two kinds of survey share."""

    columns: ClassVar[tuple[str, ...]]
    results: ClassVar[tuple[str, ...]]
    """What can come of a deal. The first is a win."""

    def __init__(self, survey: Survey | PlayerSurvey) -> None:
        self.labels: dict[str, str] = {"game": survey.game.slug}
        # A file can change under its name, or take a built-in game's, and then its rows must not be mixed.
        if survey.game not in GAMES.values():
            rules = to_toml(replace(survey.game.description, title=""))
            self.labels["rules"] = "r" + hashlib.sha256(rules.encode()).hexdigest()[:8]
        self.labels["auto"] = survey.mode
        self.counts: Counter[str] = Counter()

    def add(self, rows: Sequence[Fields]) -> None:
        """Counts these deals too."""
        self.counts.update(str(row[1]) for row in rows)

    def in_brief(self) -> str:
        """The counts so far."""
        return ", ".join(f"{self.counts[result]:,} {result}" for result in self.results)

    def figures(self) -> Mapping[str, object]:
        """For the JSON."""
        return {
            **{result: self.counts[result] for result in self.results},
            "share": self.counts[self.results[0]] / self.counts.total(),
            **self._findings(),
        }

    def lines(self) -> Iterator[str]:
        """Each result's share, and the interval."""
        deals = self.counts.total()
        for result in self.results:
            count = self.counts[result]
            yield f"  {result:<8} {count:>{len(f'{deals:,}') + 1},} {count / deals:>8.2%}"
        yield from self._conclusions()

    def _findings(self) -> Mapping[str, object]:
        raise NotImplementedError

    def _conclusions(self) -> Iterator[str]:
        raise NotImplementedError


class SolverTotals(Totals):
    """How many deals can be won."""

    columns = Row._fields
    results = tuple(Verdict)

    def _findings(self) -> Mapping[str, object]:
        return {"interval": winnable_interval(self.counts)}

    def _conclusions(self) -> Iterator[str]:
        low, high = winnable_interval(self.counts)
        yield f"With 95% confidence, between {low:.2%} and {high:.2%} of all deals can be won."
        if self.counts[Verdict.UNKNOWN]:
            yield "The lower figure counts every undecided deal as lost, and the higher as won."


class PlayerTotals(Totals):
    """How many deals a player won, and where it failed."""

    columns = PlayedRow._fields
    results = tuple(Ending)

    def __init__(self, survey: PlayerSurvey, label: str) -> None:
        super().__init__(survey)
        self.labels["player"] = label
        self._failures: list[tuple[int, str]] = []

    def add(self, rows: Sequence[Fields]) -> None:
        """Counts these deals too, and keeps the first faults."""
        super().add(rows)
        self._failures += [(int(str(deal)), str(fault)) for deal, _, _, fault in rows if fault]
        del self._failures[_FAILURES_IN_JSON:]

    def _interval(self) -> tuple[float, float]:
        return share_interval(self.counts[Ending.WON], self.counts.total())

    def _findings(self) -> Mapping[str, object]:
        failures = [{"deal": deal, "fault": fault} for deal, fault in self._failures]
        return {"interval": self._interval(), "failures": failures}

    def _conclusions(self) -> Iterator[str]:
        low, high = self._interval()
        player = self.labels["player"]
        yield f"With 95% confidence, {player} wins between {low:.2%} and {high:.2%} of all deals."
        if self._failures:
            yield "A deal on which the player failed counts as not won:"
        for deal, fault in self._failures[:_FAILURES_IN_WORDS]:
            yield f"  deal {deal}, {as_text(fault)}"
        if (more := self.counts[Ending.FAILED] - _FAILURES_IN_WORDS) > 0:
            yield f"  and {more:,} more, which --output lists."

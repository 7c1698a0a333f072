"""What a survey reports: the totals of the solver or of each player, and how the players differ."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from woodwave.cli.survey_totals import Fields, Totals
from woodwave.coaching.surveys.play_out import Ending
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.solving.surveys.confidence_interval import difference_interval


class Report:
    """Of the solver, or of one player."""

    def __init__(self, game: Game, mode: Mode, entrants: Sequence[Totals]) -> None:
        self._game, self._mode = game, mode
        self.entrants = entrants

    @property
    def deals(self) -> int:
        """How many are done."""
        return self.entrants[0].counts.total()

    def add(self, place: int, rows: Sequence[Fields]) -> None:
        """Counts these rows for the entrant in that place."""
        self.entrants[place].add(rows)

    def in_brief(self) -> str:
        """The counts so far."""
        return self.entrants[0].in_brief()

    def as_json(self, seconds: float) -> str:
        """One object."""
        return json.dumps({**self._figures(), "seconds": round(seconds, 6)})

    def in_words(self, seconds: float) -> str:
        """A heading, and the figures."""
        building = f", building {self._mode}" if self._game.has_modes else ""
        deals = f"{self.deals:,} deal{'s' if self.deals > 1 else ''}"
        return "\n".join([f"{self._game.title}{building}: {deals} in {seconds:.2f} s", *self._lines()])

    def _figures(self) -> Mapping[str, object]:
        return {**self.entrants[0].labels, "deals": self.deals, **self.entrants[0].figures()}

    def _lines(self) -> Iterator[str]:
        return self.entrants[0].lines()


class _Pair(NamedTuple):
    """Two players, the deals that each won, and the first's share minus the second's."""

    first: str
    second: str
    both: int
    only_first: int
    only_second: int
    neither: int
    difference: float
    interval: tuple[float, float]


class Comparison(Report):
    """Of several players on the same deals."""

    def __init__(self, game: Game, mode: Mode, entrants: Sequence[Totals]) -> None:
        super().__init__(game, mode, entrants)
        self._players = [totals.labels["player"] for totals in entrants]
        self._unfinished: dict[int, tuple[bool | None, ...]] = {}
        """By deal, whether each player won it. None is for one that has yet to play it."""
        self._finished: Counter[tuple[bool | None, ...]] = Counter()

    @property
    def deals(self) -> int:
        """How many every player has played."""
        return self._finished.total()

    def add(self, place: int, rows: Sequence[Fields]) -> None:
        """Counts these rows for the player in that place, and matches them with the others'."""
        super().add(place, rows)
        for number, result, *_ in rows:
            deal = int(str(number))
            known = self._unfinished.pop(deal, (None,) * len(self._players))
            wins = (*known[:place], result == Ending.WON, *known[place + 1 :])
            if None in wins:
                self._unfinished[deal] = wins
            else:
                self._finished[wins] += 1

    def in_brief(self) -> str:
        """Each player's wins so far."""
        return ", ".join(
            f"{totals.counts[Ending.WON]:,} won by {totals.labels['player']}" for totals in self.entrants
        )

    def _figures(self) -> Mapping[str, object]:
        return {
            **{label: value for label, value in self.entrants[0].labels.items() if label != "player"},
            "deals": self.deals,
            "players": [{"player": totals.labels["player"], **totals.figures()} for totals in self.entrants],
            "differences": [pair._asdict() for pair in self._pairs()],
        }

    def _lines(self) -> Iterator[str]:
        for totals in self.entrants:
            yield f"\n{totals.labels['player']}"
            yield from totals.lines()
        pairs = list(self._pairs())
        for pair in pairs:
            low, high = (100 * end for end in pair.interval)
            yield f"\n{pair.first} minus {pair.second}: {100 * pair.difference:+.2f} percentage points"
            yield (
                f"  Deals won by only one of them: {pair.only_first:,} by {pair.first}, "
                f"and {pair.only_second:,} by {pair.second}."
            )
            yield f"With 95% confidence, the difference is between {low:+.2f} and {high:+.2f} points."
        if len(pairs) > 1:
            yield f"\nThe confidence is for each difference by itself, and not for all {len(pairs)} at once."

    def _pairs(self) -> Iterator[_Pair]:
        for first, second in combinations(range(len(self._players)), 2):
            counts: Counter[tuple[bool | None, bool | None]] = Counter()
            for wins, deals in self._finished.items():
                counts[wins[first], wins[second]] += deals
            only_first, only_second = counts[True, False], counts[False, True]
            yield _Pair(
                first=self._players[first],
                second=self._players[second],
                both=counts[True, True],
                only_first=only_first,
                only_second=only_second,
                neither=counts[False, False],
                difference=(only_first - only_second) / self.deals,
                interval=difference_interval(only_first, only_second, self.deals),
            )

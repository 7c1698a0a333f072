"""The coach beside the beginner: ``python -m benchmarks.coach``."""

import argparse
import statistics
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from typing import NamedTuple

import woodwave
from benchmarks.harness import Figure, report
from tools.train_coach.calibration import coached_game
from woodwave.coaching import estimates, reasons
from woodwave.coaching.advice import advise
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.sight import Sight
from woodwave.coaching.surveys.play_out import Ending, play_out
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.solving.searches import search_for

MOST_POINTS_OFF = 5
MOST_MILLISECONDS = 100
TIMED_DEALS = 10
TENTHS = 10
# Positions of one game share its result, so it is the games that say how sure a tenth's share is.
FEWEST_GAMES_IN_A_TENTH = 400


class Case(NamedTuple):
    """Deals 1 to ``deals`` of a game, and the share of them that the coach must win."""

    game: str
    mode: Mode
    deals: int
    won: float | None = None

    @property
    def name(self) -> str:
        return f"{self.game}:{self.mode}" if GAMES[self.game].has_modes else self.game


CASES = (
    # The older games may win at most a point less than the coach that they were released with.
    Case("wood", Mode.ALWAYS, 2_000, won=54.1),
    Case("wood", Mode.SAFE, 2_000, won=93.3),
    Case("blondes-and-brunettes", Mode.ALWAYS, 1_000, won=40.5),
    Case("blondes-and-brunettes", Mode.SAFE, 1_000, won=81.7),
    Case("canfield", Mode.ALWAYS, 2_000, won=29.2),
    Case("canfield", Mode.SAFE, 2_000, won=36.4),
    Case("scorpion", Mode.SAFE, 4_000, won=6.8),
    Case("canfield-draw-1", Mode.SAFE, 1_000),
    Case("klondike", Mode.SAFE, 2_000, won=56),
    Case("klondike-draw-3", Mode.SAFE, 2_000, won=37),
    Case("yukon", Mode.SAFE, 2_000),
    Case("spider-1-suit", Mode.SAFE, 500, won=90),
    Case("spider-2-suits", Mode.SAFE, 500, won=40),
    Case("spider", Mode.SAFE, 500, won=5),
    Case("forty-thieves", Mode.SAFE, 500),
)


class CoachedGame(NamedTuple):
    ending: Ending
    chances: list[float]
    """As shown while they were estimates."""


def estimated_game(case: Case, number: int) -> CoachedGame:
    chances = []

    def note(sight: Sight, move: Move | None) -> None:
        chances.append(estimates.chance_after(sight, move) if move else 0.0)

    return CoachedGame(coached_game(GAMES[case.game], case.mode, number, note).ending, chances)


def advice_times(case: Case, number: int) -> list[float]:
    """In milliseconds, for each move of a whole game."""
    search_for(GAMES[case.game])
    estimates.warm_up()
    reasons.warm_up()
    times = []

    def coach(sight: Sight) -> Move | None:
        started = time.process_time()
        advice = advise(sight)
        if advice.reason:
            times.append(1000 * (time.process_time() - started))
        return advice.move

    play_out(coach, woodwave.deal(case.game, number), case.mode)
    return times


def measure(case: Case) -> Iterator[Figure]:
    numbers = range(1, case.deals + 1)
    with ProcessPoolExecutor() as pool:
        times = [*chain(*pool.map(partial(advice_times, case), numbers[:TIMED_DEALS]))]
        games = list(pool.map(partial(estimated_game, case), numbers, chunksize=10))
    won = sum(game.ending is Ending.WON for game in games)
    yield Figure(
        case.name, f"coach won {won:,} of {case.deals:,}", 100 * won / case.deals, "%", None, case.won
    )
    yield Figure(case.name, "illegal or endless", sum(game.ending is Ending.FAILED for game in games), "", 0)
    won = sum(play_out(beginner, woodwave.deal(case.game, number), case.mode).won for number in numbers)
    yield Figure(case.name, f"beginner won {won:,} of {case.deals:,}", 100 * won / case.deals, "%")
    centiles = statistics.quantiles(times, n=100)
    yield Figure(case.name, "advice with its reason, median", centiles[49], "ms")
    yield Figure(case.name, "advice with its reason, p95", centiles[94], "ms", MOST_MILLISECONDS)
    yield from calibration(case.name, games)


def calibration(name: str, games: list[CoachedGame]) -> Iterator[Figure]:
    """For each tenth, how far the mean chance shown was from the share of those positions then won."""
    for tenth in range(TENTHS):
        shown = [[c for c in game.chances if min(int(c * TENTHS), TENTHS - 1) == tenth] for game in games]
        if not (count := sum(map(len, shown))):
            continue
        said = 100 * sum(map(sum, shown)) / count
        wins = [len(each) for each, game in zip(shown, games, strict=True) if game.ending is Ending.WON]
        won, met = 100 * sum(wins) / count, sum(map(bool, shown))
        limit = MOST_POINTS_OFF if met >= FEWEST_GAMES_IN_A_TENTH else None
        measure = f"said {said:.1f}%, won {won:.1f}%, in {met:,} games"
        yield Figure(name, measure, abs(said - won), "points", limit)


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.coach", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="GAME[:MODE]", help="the default is every row")
    parser.add_argument("--deals", type=int, metavar="N", help="deals 1 to N in every row")
    options = parser.parse_args()
    if unknown := set(options.rows) - {name for case in CASES for name in (case.game, case.name)}:
        parser.error(f"no row {min(unknown)}; the rows are {', '.join(case.name for case in CASES)}")
    figures: list[Figure] = []
    for case in CASES:
        if not options.rows or {case.game, case.name} & set(options.rows):
            print(f"{case.name} …", file=sys.stderr)
            figures += measure(case._replace(deals=options.deals or case.deals))
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())

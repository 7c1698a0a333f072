"""The coach beside the beginner and the solver: ``python -m benchmarks.coach``."""

import argparse
import statistics
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import woodwave
from benchmarks.harness import Figure, report
from woodwave.coaching import estimates
from woodwave.coaching.advice import advise, next_move
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.sight import Sight
from woodwave.coaching.surveys.play_out import Ending, play_out
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.solving.searches import search_for
from woodwave.solving.verdicts import Verdict

MOST_POINTS_OFF = 5
MOST_MILLISECONDS = 50
# The rest are played without the other options and the reason, which change neither move nor chance.
TIMED_DEALS = 25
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
        return f"{self.game}:{self.mode}" if GAMES[self.game].has_foundations else self.game


CASES = (
    Case("wood", Mode.ALWAYS, 2_000, won=46),
    # The coach loses so few of these that it takes many deals to fill the middle tenths.
    Case("wood", Mode.SAFE, 4_000, won=88),
    Case("wood", Mode.OFF, 500, won=88),
    Case("blondes-and-brunettes", Mode.ALWAYS, 1_000),
    Case("blondes-and-brunettes", Mode.SAFE, 1_000),
    Case("blondes-and-brunettes", Mode.OFF, 500),
    *(Case("canfield", mode, 1_000) for mode in Mode),
    Case("scorpion", Mode.SAFE, 4_000),
)


class CoachedGame(NamedTuple):
    ending: Ending
    chances: list[float]
    """As shown while they were estimates."""
    seconds: list[float]


def coached_game(case: Case, number: int) -> CoachedGame:
    chances, seconds = [], []
    if number <= TIMED_DEALS:
        search_for(GAMES[case.game])
        estimates.warm_up(GAMES[case.game])

    def coach(sight: Sight) -> Move | None:
        if number <= TIMED_DEALS:
            started = time.process_time()
            if advise(sight).reason:
                seconds.append(time.process_time() - started)
        move = next_move(sight)
        if not sight.is_known:
            chances.append(estimates.chance_after(sight, move) if move else 0.0)
        return move

    return CoachedGame(play_out(coach, woodwave.deal(case.game, number), case.mode).ending, chances, seconds)


def measure(case: Case, solver_deals: int) -> Iterator[Figure]:
    numbers = range(1, case.deals + 1)
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(partial(coached_game, case), numbers, chunksize=10))
    won = sum(game.ending is Ending.WON for game in games)
    yield Figure(
        case.name, f"coach won {won:,} of {case.deals:,}", 100 * won / case.deals, "%", None, case.won
    )
    yield Figure(case.name, "illegal or endless", sum(game.ending is Ending.FAILED for game in games), "", 0)
    won = sum(play_out(beginner, woodwave.deal(case.game, number), case.mode).won for number in numbers)
    yield Figure(case.name, f"beginner won {won:,} of {case.deals:,}", 100 * won / case.deals, "%")
    if solved := numbers[:solver_deals]:
        verdicts = [woodwave.solve(woodwave.deal(case.game, n), 2, case.mode).verdict for n in solved]
        won = verdicts.count(Verdict.WINNABLE)
        yield Figure(case.name, f"solver won {won:,} of {len(solved):,}", 100 * won / len(solved), "%")
    times = statistics.quantiles([1000 * taken for game in games for taken in game.seconds], n=100)
    yield Figure(case.name, "advice with its reason, median", times[49], "ms")
    yield Figure(case.name, "advice with its reason, p95", times[94], "ms", MOST_MILLISECONDS)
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
    parser.add_argument("--solver-deals", type=int, default=100, metavar="N", help="for the solver (100)")
    options = parser.parse_args()
    if unknown := set(options.rows) - {name for case in CASES for name in (case.game, case.name)}:
        parser.error(f"no row {min(unknown)}; the rows are {', '.join(case.name for case in CASES)}")
    figures: list[Figure] = []
    for case in CASES:
        if not options.rows or {case.game, case.name} & set(options.rows):
            print(f"{case.name} …", file=sys.stderr)
            figures += measure(case._replace(deals=options.deals or case.deals), options.solver_deals)
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())

"""The solvers on one core, each beside a plain search over the rules: ``python -m benchmarks.solvers``."""

import argparse
import math
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import woodwave
from benchmarks.harness import Figure, report
from tests.support.exhaustive import reachable
from woodwave.rules.automatic import build
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.solving.budget import Budget, Cancel
from woodwave.solving.general_search import SEARCH as GENERAL_SEARCH
from woodwave.solving.line import Line
from woodwave.solving.searches import search_for
from woodwave.solving.surveys.confidence_interval import winnable_interval
from woodwave.solving.surveys.survey import Survey
from woodwave.solving.surveys.workers import InProcess
from woodwave.solving.verdicts import Result, Verdict

MOST_OVERSHOOT_PERCENT = 10
MOST_MEGABYTES = 500
LEAST_DECIDED_BY_GENERAL_SEARCH = 70
MOST_SECONDS_FOR_A_NEW_GAME = 2

Solve = Callable[..., Result]


class Case(NamedTuple):
    """So many deals of a game, and the targets. With ``per_second`` they run as one survey."""

    game: str
    mode: Mode
    deals: int
    decided: float
    median_ms: float | None = None
    per_second: float | None = None
    winnable: int | None = None
    first: int = 1
    seconds: float = 2
    winnable_percent: float | None = None
    """A published share, which the interval must hold."""
    processor_time: bool = False
    general: bool = False
    """Whether the general search takes the place of a tuned one."""

    @property
    def numbers(self) -> range:
        return range(self.first, self.first + self.deals)

    @property
    def name(self) -> str:
        return f"{self.game}:{self.mode}" if GAMES[self.game].has_modes else self.game


CASES = (
    Case("wave-motion", Mode.OFF, 32_000, decided=100, per_second=5_000, winnable=11_323),
    Case("wood", Mode.OFF, 500, decided=98, median_ms=10),
    Case("wood", Mode.SAFE, 500, decided=97),
    Case("wood", Mode.ALWAYS, 500, decided=75, median_ms=25),
    *(Case("blondes-and-brunettes", mode, 500, decided=75) for mode in (Mode.OFF, Mode.SAFE)),
    *(Case("canfield", mode, 1_000, decided=98) for mode in (Mode.OFF, Mode.SAFE)),
    Case("flow", Mode.OFF, 1_000, decided=97),
    Case("scorpion", Mode.OFF, 1_000, decided=90),
    *(Case("freecell", mode, 1_000, decided=100) for mode in (Mode.OFF, Mode.SAFE)),
    *(
        Case(game, Mode.SAFE, 1_000, decided=98)
        for game in (
            "canfield-draw-1",
            "freecell-3-cells",
            "freecell-2-cells",
            "bakers-game",
            "eight-off",
            "seahaven-towers",
        )
    ),
    *(Case("klondike-draw-3", mode, 500, 93, winnable_percent=81.945) for mode in (Mode.OFF, Mode.SAFE)),
    *(Case(game, Mode.SAFE, 200, decided=90) for game in ("klondike", "yukon")),
    Case("spider-1-suit", Mode.OFF, 200, decided=90),
    Case("spider-2-suits", Mode.OFF, 200, decided=70, seconds=10),
    Case("spider", Mode.OFF, 100, decided=30, seconds=10),
    Case("forty-thieves", Mode.SAFE, 40, decided=30, seconds=10),
)


def measure(case: Case, plain_deals: int) -> list[Figure]:
    seconds = case.seconds
    if case.general:
        GENERAL_SEARCH.warm_up()
    else:
        search_for(GAMES[case.game])
    figures = list(_as_survey(case, seconds) if case.per_second else _one_by_one(case, seconds))
    figures.append(Figure(case.name, "peak memory", _peak_megabytes(), "MB", MOST_MEGABYTES))
    if plain_deals:
        figures += _plain(case, seconds, min(plain_deals, case.deals))
    return figures


def _as_survey(case: Case, seconds: float) -> Iterator[Figure]:
    started = time.perf_counter()
    batches = Survey(GAMES[case.game], case.mode, seconds).run(case.numbers, InProcess(), 1)
    counts = Counter(row.verdict for rows in batches for row in rows)
    rate = round(case.deals / (time.perf_counter() - started))
    yield from _verdicts(case, counts)
    yield Figure(case.name, "speed", rate, "deals/s", at_least=case.per_second)


def _one_by_one(case: Case, seconds: float) -> Iterator[Figure]:
    """Times ``woodwave.solve`` as a caller sees it: with the line replayed and tidied."""
    solve = _solve_by_general_search if case.general else woodwave.solve
    timed = _in_processor_time if case.processor_time else _by_the_clock
    results = [timed(solve, woodwave.deal(case.game, n), seconds, case.mode) for n in case.numbers]
    times = sorted(result.seconds for result in results)
    yield from _verdicts(case, Counter(result.verdict for result in results))
    yield Figure(case.name, "median", 1000 * statistics.median(times), "ms", case.median_ms)
    yield Figure(case.name, "90th percentile", 1000 * times[len(times) * 9 // 10], "ms")
    overshoot = 100 * max(times[-1] / seconds - 1, 0.0)
    yield Figure(case.name, f"worst overshoot of {seconds:g} s", overshoot, "%", MOST_OVERSHOOT_PERCENT)


def _by_the_clock(solve: Solve, position: woodwave.Position, seconds: float, mode: Mode) -> Result:
    return solve(position, seconds, mode)


def _in_processor_time(solve: Solve, position: woodwave.Position, seconds: float, mode: Mode) -> Result:
    started = time.process_time()
    limit = SimpleNamespace(is_set=lambda: time.process_time() - started >= seconds)
    result = solve(position, math.inf, mode, cancel=limit)
    return Result(result.verdict, result.moves, result.nodes, time.process_time() - started)


def _solve_by_general_search(
    position: woodwave.Position, seconds: float, mode: Mode, cancel: Cancel | None = None
) -> Result:
    started = time.perf_counter()
    line, budget = Line(build(position, mode)[0], mode), Budget(seconds, cancel=cancel)
    verdict = budget.watch(lambda: GENERAL_SEARCH.run(line, budget))
    return Result(verdict, list(line.moves()), budget.nodes_used, time.perf_counter() - started)


def _new_game() -> Figure:
    """From the command to a verdict, on rules that no tuned search serves. The search is already compiled."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "new.toml")
        file.write_text('title = "New"\nextends = "wood"\ncells = { count = 1 }\n', encoding="utf-8")
        started = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "woodwave", "solve", file, "1"], check=True, capture_output=True
        )
    seconds = time.perf_counter() - started
    return Figure("a new description", "command to verdict", seconds, "s", MOST_SECONDS_FOR_A_NEW_GAME)


def _verdicts(case: Case, counts: Counter[Verdict]) -> Iterator[Figure]:
    decided = 100 * (case.deals - counts[Verdict.UNKNOWN]) / case.deals
    deals = f"{case.first:,}–{case.numbers[-1]:,}"
    yield Figure(case.name, f"decided, of deals {deals}", decided, "%", at_least=case.decided)
    yield Figure(case.name, "winnable", counts[Verdict.WINNABLE], "deals", case.winnable, case.winnable)
    yield Figure(case.name, "lost", counts[Verdict.LOST], "deals")
    if case.winnable_percent:
        low, high = winnable_interval(Counter({str(verdict): deals for verdict, deals in counts.items()}))
        yield Figure(case.name, "winnable share: at least", 100 * low, "%", at_most=case.winnable_percent)
        yield Figure(case.name, "winnable share: at most", 100 * high, "%", at_least=case.winnable_percent)


def _plain(case: Case, seconds: float, deals: int) -> Iterator[Figure]:
    times = [_plain_seconds(woodwave.deal(case.game, n), case.mode, seconds) for n in case.numbers[:deals]]
    decided = 100 * sum(taken < seconds for taken in times) / deals
    yield Figure(case.name, f"plain search: decided, of the first {deals:,}", decided, "%")
    yield Figure(case.name, "plain search: median", 1000 * statistics.median(times), "ms")


def _plain_seconds(position: woodwave.Position, mode: Mode, seconds: float) -> float:
    started = time.perf_counter()
    for reached in reachable(position, mode):
        if reached.won or time.perf_counter() - started >= seconds:
            break
    return time.perf_counter() - started


def _peak_megabytes() -> int:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit // 10**6


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.solvers", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="GAME[:MODE]", help="the default is every row")
    parser.add_argument("--deals", type=int, metavar="N", help="only N deals")
    parser.add_argument("--first", type=int, default=1, metavar="N", help="the first deal (1)")
    parser.add_argument("--general", action="store_true", help="use the general search for every game")
    parser.add_argument("--plain-deals", type=int, default=10, metavar="N", help="for the plain search (10)")
    parser.add_argument("--seconds", type=float, metavar="S", help="the limit for a deal (2 in most rows)")
    parser.add_argument("--processor-time", action="store_true", help="for a busy machine: not by the clock")
    options = parser.parse_args()
    if unknown := set(options.rows) - {name for case in CASES for name in (case.game, case.name)}:
        parser.error(f"no row {min(unknown)}; the rows are {', '.join(case.name for case in CASES)}")
    cases = [case for case in CASES if not options.rows or {case.game, case.name} & set(options.rows)]
    if options.deals or options.first > 1:
        cases = [
            case._replace(deals=options.deals or case.deals, first=options.first, winnable=None)
            for case in cases
        ]
    if options.general:
        least = LEAST_DECIDED_BY_GENERAL_SEARCH
        cases = [
            Case(
                case.game,
                case.mode,
                min(case.deals, 1_000),
                least,
                first=case.first,
                seconds=case.seconds,
                general=True,
            )
            for case in cases
        ]
    cases = [
        case._replace(seconds=options.seconds or case.seconds, processor_time=options.processor_time)
        for case in cases
    ]
    figures = []
    # A fresh process for each row, so that the peak memory is its own.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for case in cases:
            print(f"{case.name} …", file=sys.stderr)
            figures += pool.submit(measure, case, options.plain_deals).result()
    return report([*figures, _new_game()] if options.general else figures)


if __name__ == "__main__":
    sys.exit(main())

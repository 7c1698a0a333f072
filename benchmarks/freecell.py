"""FreeCell on one core, beside Freecell Solver: ``python -m benchmarks.freecell``.

The peer is Debian's ``freecell-solver-bin``. The two take turns on the same deals, and times are CPU time.
"""

import argparse
import resource
import shutil
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator

import woodwave
from benchmarks.harness import Figure, report
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.solving.searches import search_for
from woodwave.solving.surveys.survey import Survey
from woodwave.solving.surveys.workers import InProcess
from woodwave.solving.verdicts import Verdict

GAME = GAMES["freecell"]
PEER = "freecell-solver-range-parallel-solve"
LOST_DEALS = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
MOST_SECONDS = 30
LEAST_SPEED_RATIO = 0.1


def survey_figures(deals: int, mode: Mode, peer_seconds: float | None) -> Iterator[Figure]:
    name, started = f"{GAME}:{mode}", time.process_time()
    batches = Survey(GAME, mode, MOST_SECONDS).run(range(1, deals + 1), InProcess(), 1)
    others = {
        row.deal: row.verdict for rows in batches for row in rows if row.verdict is not Verdict.WINNABLE
    }
    seconds = time.process_time() - started
    counts, known = Counter(others.values()), {number for number in LOST_DEALS if number <= deals}
    lost = {number for number, verdict in others.items() if verdict is Verdict.LOST}
    yield Figure(name, f"undecided, of deals 1–{deals:,}", counts[Verdict.UNKNOWN], "deals", at_most=0)
    yield Figure(name, "lost", len(lost), "deals")
    yield Figure(name, "at odds with the known lost deals", len(lost ^ known), "deals", at_most=0)
    yield Figure(name, "speed", round(deals / seconds), "deals/s")
    if peer_seconds:
        yield Figure(name, "against Freecell Solver", peer_seconds / seconds, "×", at_least=LEAST_SPEED_RATIO)


def peer_time(first: int, last: int) -> float:
    """What Freecell Solver takes for those deals, in one process."""
    before = _children_seconds()
    command = [PEER, str(first), str(last), str(last), "-l", "lg"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return _children_seconds() - before


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def loss_figures(number: int, with_peer: bool) -> Iterator[Figure]:
    started = time.process_time()
    verdict = woodwave.solve(woodwave.deal(GAME.slug, number), MOST_SECONDS, Mode.OFF).verdict
    seconds = time.process_time() - started if verdict is Verdict.LOST else float("inf")
    yield Figure(f"{GAME}:off", f"deal {number} proved lost", 1000 * seconds, "ms", 1000 * MOST_SECONDS)
    if with_peer:
        yield Figure("Freecell Solver", f"deal {number}", 1000 * peer_time(number, number), "ms")


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.freecell", description=__doc__)
    parser.add_argument("--deals", type=int, default=32_000, metavar="N", help="deals 1 to N (32,000)")
    deals = parser.parse_args().deals
    if not 1 <= deals <= 1_000_000:
        parser.error("--deals must be from 1 to 1000000, the deals whose verdicts are known")
    search_for(GAME)
    figures, peer_seconds = [], None
    if shutil.which(PEER):
        peer_seconds = peer_time(1, deals)
        figures.append(Figure("Freecell Solver", "speed, with -l lg", round(deals / peer_seconds), "deals/s"))
    else:
        print("Freecell Solver is left out: install freecell-solver-bin to compare.", file=sys.stderr)
    for mode in (Mode.OFF, Mode.SAFE):
        figures += survey_figures(deals, mode, peer_seconds)
    for number in LOST_DEALS:
        figures += loss_figures(number, peer_seconds is not None)
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())

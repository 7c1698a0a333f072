"""FreeCell and its variants on one core, beside Freecell Solver: ``python -m benchmarks.freecell``.

The peer is Debian's ``freecell-solver-bin``. The two take turns on the same deals, and times are CPU time.
"""

import argparse
import sys
import time
from collections.abc import Iterator

import woodwave
from benchmarks import freecell_solver
from benchmarks.harness import Figure, report
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.solving.surveys.survey import Survey
from woodwave.solving.surveys.workers import InProcess
from woodwave.solving.verdicts import Verdict

# The peer's quickest method for each game, of those tried. `-l lg` puts any card in a gap that takes kings.
PEER_METHODS = {
    "freecell": "-l lg",
    "freecell-3-cells": "-l lg",
    "freecell-2-cells": "-l obf",
    "bakers-game": "",
    "eight-off": "-l obf",
    "seahaven-towers": "-l obf",
}
# Those leave out some moves, and so call a few winnable deals lost. This one is slow, and exact.
EVERY_MOVE = "-to 01ABCDE"
LOST_DEALS = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
MOST_SECONDS = 30
LEAST_SPEED_RATIO = 0.5


def survey_figures(game: Game, numbers: range) -> Iterator[Figure]:
    name, survey = f"{game}:off", Survey(game, Mode.OFF, MOST_SECONDS)
    survey.load()
    started = time.process_time()
    ours = {row.deal: row.verdict for rows in survey.run(numbers, InProcess(), 1) for row in rows}
    seconds = time.process_time() - started
    lost = {number for number, verdict in ours.items() if verdict is Verdict.LOST}
    yield Figure(
        name, f"undecided, of deals 1–{len(ours):,}", [*ours.values()].count(Verdict.UNKNOWN), "deals"
    )
    yield Figure(name, "lost", len(lost), "deals")
    if game.slug == "freecell":
        at_odds = lost ^ (set(LOST_DEALS) & ours.keys())
        yield Figure(name, "at odds with the known lost deals", len(at_odds), "deals", at_most=0)
    yield Figure(name, "speed", round(len(ours) / seconds), "deals/s")
    if freecell_solver.LIBRARY:
        yield from peer_figures(game, ours, seconds)


def peer_figures(game: Game, ours: dict[int, Verdict], our_seconds: float) -> Iterator[Figure]:
    name, boards = (
        f"{game}:off",
        {number: freecell_solver.board(woodwave.deal(game, number)) for number in ours},
    )
    started = time.process_time()
    theirs = dict(
        zip(ours, freecell_solver.verdicts(game, boards.values(), PEER_METHODS[game.slug]), strict=True)
    )
    seconds = time.process_time() - started

    def differing() -> list[int]:
        return [
            number for number in ours if {ours[number], theirs[number]} == {Verdict.WINNABLE, Verdict.LOST}
        ]

    disputed = differing()
    theirs |= zip(
        disputed, freecell_solver.verdicts(game, map(boards.__getitem__, disputed), EVERY_MOVE), strict=True
    )
    yield Figure(name, "put to Freecell Solver again, with every move", len(disputed), "deals")
    yield Figure(name, "that it leaves undecided", [*theirs.values()].count(Verdict.UNKNOWN), "deals")
    yield Figure(name, "verdicts that differ from its", len(differing()), "deals", at_most=0)
    yield Figure(name, "its speed", round(len(ours) / seconds), "deals/s")
    yield Figure(name, "speed beside it", seconds / our_seconds, "×", at_least=LEAST_SPEED_RATIO)


def loss_figure(number: int) -> Figure:
    started = time.process_time()
    verdict = woodwave.solve(woodwave.deal("freecell", number), MOST_SECONDS, Mode.OFF).verdict
    seconds = time.process_time() - started if verdict is Verdict.LOST else float("inf")
    return Figure("freecell:off", f"deal {number} proved lost", 1000 * seconds, "ms", 1000 * MOST_SECONDS)


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.freecell", description=__doc__)
    parser.add_argument("--game", action="append", choices=PEER_METHODS, help="all by default")
    parser.add_argument("--deals", type=int, default=1_000, metavar="N", help="deals 1 to N (1,000)")
    chosen = parser.parse_args()
    if not 1 <= chosen.deals <= 1_000_000:
        parser.error("--deals must be from 1 to 1000000, the deals whose verdicts are known")
    if not freecell_solver.LIBRARY:
        print("Freecell Solver is left out: install freecell-solver-bin to compare.", file=sys.stderr)
    names, numbers = chosen.game or PEER_METHODS, range(1, chosen.deals + 1)
    figures = [figure for name in names for figure in survey_figures(GAMES[name], numbers)]
    if "freecell" in names:
        figures += map(loss_figure, LOST_DEALS)
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())

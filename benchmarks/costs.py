"""Whether reviews count all that a weaker player gives away: ``python -m benchmarks.costs``."""

import argparse
import math
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, stdev
from typing import NamedTuple

import woodwave
from benchmarks.harness import Figure, report
from tools.train_coach.calibration import coached_game
from woodwave.coaching.models import has_coach
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.reviews.reckoning import Reckoning
from woodwave.coaching.surveys.play_out import play_out
from woodwave.rules.games import GAMES

MOST_POINTS_OFF = 5
USUAL_ROWS = ("wood", "wave-motion", "wood:safe", "klondike")
ROWS = (*(name for name, game in GAMES.items() if has_coach(game)), "wood:safe")


class Deal(NamedTuple):
    """How the coach and the beginner did on one deal, and the review of the beginner's game."""

    coach_won: bool
    beginner_won: bool
    sums: Reckoning


def play(row: str, number: int) -> Deal:
    slug, _, mode_name = row.partition(":")
    game, start = GAMES[slug], woodwave.deal(slug, number)
    mode = game.mode(mode_name or None)
    played = play_out(beginner, start, mode)
    sums = Reckoning.of(woodwave.review(start, played.moves, mode))
    return Deal(coached_game(game, mode, number, lambda *_: None).won, played.won, sums)


def figures_of(row: str, deals: list[Deal]) -> Iterator[Figure]:
    def mean(values: Iterator[float]) -> float:
        return 100 * fmean(values)

    yield Figure(row, f"of {len(deals):,} deals, the coach won", mean(each.coach_won for each in deals), "%")
    yield Figure(row, "the beginner won", mean(each.beginner_won for each in deals), "%")
    yield Figure(row, "the beginner's mean cost", mean(each.sums.cost for each in deals), "points")
    yield Figure(row, "of that, by stopping", mean(each.sums.left for each in deals), "points")
    yield Figure(row, "its mean luck, ideally none", mean(each.sums.luck for each in deals), "points")
    excess = [100 * (each.sums.cost - each.coach_won + each.beginner_won) for each in deals]
    measure = f"cost less the gap: {fmean(excess):+.1f} ± {stdev(excess) / math.sqrt(len(deals)):.1f}"
    yield Figure(row, measure, abs(fmean(excess)), "points", MOST_POINTS_OFF)


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.costs", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="GAME[:MODE]", help=f"({', '.join(USUAL_ROWS)})")
    parser.add_argument("--deals", type=int, default=1000, metavar="N", help="deals in every row (1000)")
    parser.add_argument("--first", type=int, default=1, metavar="N", help="the first of them (1)")
    parser.add_argument("--processes", type=int, metavar="N", help="(one for each core)")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"no row {min(unknown)}; the rows are {', '.join(ROWS)}")
    if options.deals <= 1:
        parser.error("--deals must be at least 2")
    numbers = range(options.first, options.first + options.deals)
    figures: list[Figure] = []
    with ProcessPoolExecutor(options.processes) as pool:
        for row in options.rows or USUAL_ROWS:
            print(f"{row} …", file=sys.stderr)
            figures += figures_of(row, list(pool.map(partial(play, row), numbers, chunksize=10)))
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())

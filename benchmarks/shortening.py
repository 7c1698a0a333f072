"""How much shorter ``shorten=True`` makes a win, on one core: ``python -m benchmarks.shortening``.

A move is as ``len(result.moves)`` counts it: automatic ones too, and a run once.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import count, islice
from statistics import fmean

import woodwave
from benchmarks.harness import Figure, report
from woodwave.rules.cards import PACK
from woodwave.solving.searches.freecell.least_moves import lower_bound

MOST_MOVES = {"freecell": 78}


def figures(game: str, deals: int, seconds: float) -> Iterator[Figure]:
    positions = (woodwave.deal(game, number) for number in count(1))
    results = ((position, woodwave.solve(position, seconds)) for position in positions)
    wins = list(islice(((position, plain) for position, plain in results if plain.moves), deals))
    # A win that came just within the limit may be missed the second time.
    short = [woodwave.solve(position, seconds, shorten=True).moves or plain.moves for position, plain in wins]
    plain_mean = fmean(len(plain.moves) for _, plain in wins)
    yield Figure(game, f"mean of the first {deals} wins", plain_mean, "moves")
    yield Figure(game, f"shortened for {seconds:g} s", fmean(map(len, short)), "moves", MOST_MOVES.get(game))
    if game == "freecell":
        bounds = [len(PACK) + lower_bound(position) for position, _ in wins]
        yield Figure(game, "a lower bound", fmean(bounds), "moves")


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.shortening", description=__doc__)
    parser.add_argument("--game", action="append", choices=woodwave.GAME_NAMES, help="all by default")
    parser.add_argument("--deals", type=int, default=40, metavar="N", help="the first N that are won (40)")
    parser.add_argument("--seconds", type=float, default=2.0, metavar="S", help="the limit for each (2)")
    chosen = parser.parse_args()
    if chosen.deals < 1 or not chosen.seconds > 0:
        parser.error("--deals and --seconds must be more than 0")
    games = chosen.game or woodwave.GAME_NAMES
    return report([figure for game in games for figure in figures(game, chosen.deals, chosen.seconds)])


if __name__ == "__main__":
    sys.exit(main())

"""How often Wood is decided under ``always``, fresh and in mid-game: ``python -m benchmarks.mid_game``."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator

import woodwave
from benchmarks.harness import Figure, report
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.sight import Sight
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.modes import Mode
from woodwave.rules.piles import STOCK
from woodwave.rules.position import Position
from woodwave.solving.budget import Budget
from woodwave.solving.searches import search_for
from woodwave.solving.solver import find_line
from woodwave.solving.verdicts import Verdict

MODE = Mode.ALWAYS
STOCK_SIZES = (62, 46, 30)
MID_GAME_PERCENT = 90
FRESH_PERCENT = 97


def fresh(number: int) -> Position:
    return build(woodwave.deal("wood", number), MODE)[0]


def reached(number: int) -> Iterator[Position]:
    """The first position of the beginner's game with each of the stock sizes."""
    position = fresh(number)
    for size in STOCK_SIZES:
        while len(position[STOCK]) > size:
            move = beginner(Sight.of(position, MODE))
            assert move, "the beginner turns the stock before giving up"
            position = play_turn(position, move, MODE)[0]
        yield position


def measure(
    row: str, positions: Iterable[Position], target: float, options: argparse.Namespace
) -> Iterator[Figure]:
    print(f"{row} …", file=sys.stderr)
    counts: Counter[Verdict] = Counter()
    for position in positions:
        search_for(position.game)
        budget = Budget(options.seconds) if options.nodes is None else Budget(nodes=options.nodes)
        counts[find_line(position, MODE, budget)[0]] += 1
    decided = 100 - 100 * counts[Verdict.UNKNOWN] / counts.total()
    yield Figure(row, f"decided, of {counts.total():,}", decided, "%", at_least=target)
    for verdict in Verdict:
        yield Figure(row, verdict, counts[verdict], "positions")


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.mid_game", description=__doc__)
    parser.add_argument("--games", type=int, default=200, metavar="N", help="play deals 1 to N (200)")
    parser.add_argument("--deals", type=int, default=1000, metavar="N", help="solve deals 1 to N (1,000)")
    limit = parser.add_mutually_exclusive_group()
    limit.add_argument("--seconds", type=float, default=2, metavar="S", help="the limit for a position (2)")
    limit.add_argument("--nodes", type=int, metavar="N", help="a limit that is the same on a busy machine")
    options = parser.parse_args()
    if min(options.games, options.deals) < 1:
        parser.error("--games and --deals must be at least 1")
    played = (position for number in range(1, options.games + 1) for position in reached(number))
    dealt = map(fresh, range(1, options.deals + 1))
    return report(
        [
            *measure("mid-game", played, MID_GAME_PERCENT, options),
            *measure("fresh deals", dealt, FRESH_PERCENT, options),
        ]
    )


if __name__ == "__main__":
    sys.exit(main())

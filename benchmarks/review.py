"""How long a review takes, and whose moves it marks: ``python -m benchmarks.review``."""

import argparse
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import woodwave
from benchmarks.harness import Figure, report
from tests.support.reviewed import moves_of, slipping
from woodwave.coaching import estimates
from woodwave.coaching.advice import next_move
from woodwave.coaching.models import has_coach
from woodwave.coaching.players.beginner import beginner
from woodwave.coaching.reviews.marks import Mark, MarkGrade
from woodwave.coaching.surveys.play_out import Player
from woodwave.rules.automatic import build, play_turn
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.objections import objection
from woodwave.rules.position import Position
from woodwave.rules.sentences import CATALOGUE
from woodwave.solving.searches import search_for

MOST_SECONDS = 5
MOST_PERCENT_OF_THE_COACH = 2
LONG_GAME = 200
SLIPS = 0.1
ROWS = (*(name for name, game in GAMES.items() if has_coach(game)), "wood:safe")


class Reviewed(NamedTuple):
    marks: list[Mark]
    seconds: float


def reviewed(position: Position, moves: list[Move], mode: Mode) -> Reviewed:
    """On a new thread, which remembers nothing from playing the game."""
    started = time.process_time()
    with ThreadPoolExecutor(1) as thread:
        marks = thread.submit(woodwave.review, position, moves, mode).result()
    return Reviewed(marks, time.process_time() - started)


def drawn_out(position: Position, moves: list[Move], mode: Mode) -> list[Move]:
    """The game with a move made and unmade, where one can be, until it is long."""
    position = build(position, mode)[0]
    longer: list[Move] = []
    for number, move in enumerate(moves):
        if (missing := LONG_GAME - len(longer) - len(moves[number:])) > 0:
            longer += there_and_back(position, mode) * -(-missing // len(moves[number:]))
        longer.append(move)
        position = play_turn(position, move, mode)[0]
    return longer


def there_and_back(position: Position, mode: Mode) -> list[Move]:
    for move in position.legal_moves():
        after, back = play_turn(position, move, mode)[0], Move(move.target, move.source, move.count)
        if not objection(after, back) and play_turn(after, back, mode)[0] == position:
            return [move, back]
    return []


def measure(row: str, deals: int) -> Iterator[Figure]:
    slug, _, mode_name = row.partition(":")
    game = GAMES[slug]
    mode = game.mode(mode_name or None)
    search_for(game)
    estimates.warm_up()

    def games(player: Player, *, long: bool = False) -> Iterator[Reviewed]:
        for number in range(1, deals + 1):
            position = woodwave.deal(slug, number)
            moves = moves_of(player, position, mode)
            yield reviewed(position, drawn_out(position, moves, mode) if long else moves, mode)

    coached = list(games(next_move))
    careless = list(games(slipping(beginner, 1, SLIPS)))
    long = list(games(slipping(next_move, 1, SLIPS), long=True))
    for who, played, most in (
        ("the coach's", coached, MOST_PERCENT_OF_THE_COACH),
        ("careless", careless, None),
    ):
        marks = [mark for each in played for mark in each.marks]
        marked = sum(mark.grade is not MarkGrade.FINE for mark in marks)
        yield Figure(
            row, f"{who} moves marked: {marked} of {len(marks):,}", 100 * marked / len(marks), "%", most
        )
        blamed = sum(any(mark.better for mark in each.marks) for each in played)
        yield Figure(row, f"of {deals} such games, with a marked move", blamed, "")
    everything = [*coached, *careless, *long]
    slowest, lengths = max(each.seconds for each in everything), sorted(len(each.marks) for each in long)
    measured = f"slowest review; long games have {lengths[deals // 2]} moves"
    yield Figure(row, measured, slowest, "s", MOST_SECONDS)
    losing = [mark for each in everything for mark in each.marks if mark.grade is MarkGrade.LOSES]
    unexplained = sum(CATALOGUE["remarks"]["unexplained"] in mark.why_lost for mark in losing)
    yield Figure(row, f"of {len(losing)} losing moves, not explained by the cards", unexplained, "")
    undecided = sum(any(mark.chance is None for mark in each.marks) for each in everything)
    yield Figure(row, f"of {len(everything)} games, with an undecided move", undecided, "")


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.review", description=__doc__)
    parser.add_argument(
        "rows", nargs="*", metavar="GAME[:MODE]", help="the default is every game, and wood:safe"
    )
    parser.add_argument("--deals", type=int, default=20, metavar="N", help="deals 1 to N in every row (20)")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"no row {min(unknown)}; the rows are {', '.join(ROWS)}")
    figures: list[Figure] = []
    for row in options.rows or ROWS:
        print(f"{row} …", file=sys.stderr)
        figures += measure(row, options.deals)
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())

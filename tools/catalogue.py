"""Adds winnable deals to a game's catalogue: ``python -m tools.catalogue GAME --add N``.

Budgets are in nodes, so the same command adds the same lines on every machine.
"""

import argparse
from functools import partial
from itertools import chain, count, islice
from pathlib import Path

from tools import ROOT
from woodwave.cli.terminal.progress import load_search, progress
from woodwave.play.catalogue import Level
from woodwave.rules.automatic import Mode, build
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES, deal
from woodwave.solving.budget import Budget
from woodwave.solving.searches import search_for
from woodwave.solving.solver import find_line
from woodwave.solving.surveys.batches import in_batches
from woodwave.solving.surveys.workers import core_count, local_workers
from woodwave.solving.verdicts import Verdict

FOLDER = ROOT / "src/woodwave/play/catalogue"


def difficulty(game: Game, number: int) -> float | None:
    """How hard the deal is in the game's own mode, or None unless it is quickly won in every mode."""
    search = search_for(game)
    others = [mode for mode in Mode if game.has_foundations and mode is not game.default_mode]
    wins = []
    for mode in (game.default_mode, *others):
        budget = Budget(nodes=search.quick_nodes)
        verdict, line = find_line(build(deal(game.slug, number), mode)[0], mode, budget)
        if verdict is not Verdict.WINNABLE:
            return None
        wins.append((line, budget.nodes_used))
    return search.difficulty(*wins[0])


def levels(difficulties: dict[int, float]) -> dict[int, Level]:
    """Splits the deals in thirds, and returns them in ascending order."""
    ranked = sorted(difficulties, key=lambda number: (difficulties[number], number))
    level_of = {number: list(Level)[len(Level) * rank // len(ranked)] for rank, number in enumerate(ranked)}
    return dict(sorted(level_of.items()))


def extend(path: Path, game: Game, wanted: int, jobs: int) -> None:
    """Appends the next winnable deals after the last one listed."""
    listed = path.read_text(encoding="ascii").splitlines() if path.exists() else []
    first = int(listed[-1].split()[0]) + 1 if listed else 1
    found: dict[int, float] = {}
    load_search(game)
    with local_workers(partial(search_for, game), jobs) as executor, progress(wanted) as show:
        batches = in_batches(partial(_rate, game), count(first), executor, jobs)
        for number, rating in islice(chain.from_iterable(batches), wanted):
            found[number] = rating
            show(len(found), f"reached deal {number:,}")
    with path.open("a", encoding="ascii", newline="\n") as file:
        file.writelines(f"{number} {level}\n" for number, level in levels(found).items())


def _rate(game: Game, numbers: list[int]) -> list[tuple[int, float]]:
    return [(number, rating) for number in numbers if (rating := difficulty(game, number)) is not None]


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.catalogue", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--add", type=int, required=True, metavar="N", help="how many deals to add")
    parser.add_argument("--jobs", type=int, default=core_count(), metavar="N", help="processes")
    options = parser.parse_args()
    if min(options.add, options.jobs) < 1:
        parser.error("--add and --jobs must be at least 1")
    extend(FOLDER / f"{options.game}.txt", GAMES[options.game], options.add, options.jobs)


if __name__ == "__main__":
    main()

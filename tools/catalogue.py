"""Rates the catalogues' deals, and adds more where a level is short: ``python -m tools.catalogue [GAME...]``.

The panel is seeded and the solver's budgets are in nodes, so every machine writes the same files.
"""

import argparse
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import count
from pathlib import Path

from tools.panel import Panel
from tools.panel.tastes import PLAYERS
from woodwave.play.catalogue import Level
from woodwave.play.daily import FROZEN_DEALS
from woodwave.rules.automatic import build
from woodwave.rules.game import Game
from woodwave.rules.games import FOLDER, GAMES, deal
from woodwave.rules.modes import Mode
from woodwave.solving.budget import Budget
from woodwave.solving.searches import search_for
from woodwave.solving.solver import find_line
from woodwave.solving.verdicts import Verdict

SEED = 1
DEALS_A_LEVEL = 200
EASY_FROM, HARD_UP_TO = 0.90, 0.10


def level_of(wins: int) -> Level:
    """The level of a deal that so many of the panel win."""
    share = wins / PLAYERS
    return Level.EASY if share >= EASY_FROM else Level.HARD if share <= HARD_UP_TO else Level.MEDIUM


def rate(results: Iterable[bool], wanted: Collection[Level] = tuple(Level)) -> Level | None:
    """The level, or None if it is not a wanted one. It takes only as many results as that needs."""
    wins = 0
    for played, won in enumerate(results, 1):
        wins += won
        possible = {level_of(wins + more) for more in range(PLAYERS - played + 1)}
        if len(possible) == 1 or possible.isdisjoint(wanted):
            break
    return next(iter(possible.intersection(wanted)), None)


def is_quickly_won(game: Game, number: int) -> bool:
    """Whether the solver wins the deal in every mode, within the budget that the table can count on."""
    modes = list(Mode) if game.has_modes else [game.default_mode]
    start, nodes = deal(game, number), search_for(game).quick_nodes
    return all(
        find_line(build(start, mode)[0], mode, Budget(nodes=nodes))[0] is Verdict.WINNABLE for mode in modes
    )


def rebuild(
    path: Path, game: Game, in_all: int = FROZEN_DEALS, a_level: int = DEALS_A_LEVEL
) -> Counter[Level]:
    """Rates the listed deals afresh, and appends winnable ones until there are enough. Returns the counts."""
    panel = Panel(game, SEED)
    lines = path.read_text(encoding="ascii").splitlines() if path.exists() else []
    listed = [int(line.split()[0]) for line in lines]
    levels: dict[int, Level] = {}
    counts: Counter[Level] = Counter()

    def add(number: int, wanted: Collection[Level], *, proved: bool) -> None:
        level = rate(panel.results(deal(game, number), luck=number), wanted)
        if level and (proved or is_quickly_won(game, number)):
            levels[number] = level
            counts[level] += 1

    for number in listed:
        add(number, tuple(Level), proved=True)
    for number in count(max(listed, default=0) + 1):
        wanted = [level for level in Level if len(levels) < in_all or counts[level] < a_level]
        if not wanted:
            break
        add(number, wanted, proved=False)
    text = "".join(f"{number} {level}\n" for number, level in levels.items())
    path.write_text(text, encoding="ascii", newline="\n")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.catalogue", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them, unless some are named")
    slugs = parser.parse_args().games or list(GAMES)
    if unknown := [slug for slug in slugs if slug not in GAMES]:
        parser.error(f"there is no game {unknown[0]!r}; the games are {', '.join(GAMES)}")
    for slug in slugs:
        counts = rebuild(FOLDER / slug / "deals.txt", GAMES[slug])
        print(f"{slug}: {', '.join(f'{counts[level]:,} {level}' for level in Level)}", flush=True)


if __name__ == "__main__":
    main()
